import {join} from 'node:path';
import {buildSync} from 'esbuild';
import {beforeAll, expect, test} from 'vitest';
import {Pty, root} from '../../scripts/lib/pty.ts';
import {closing, openShell} from '../support/command.ts';
import {scratchFolder} from '../support/scratch.ts';

// The terminal layer alone, under a program that draws what it is given.
const program = `
  if (process.env.PLATFORM) Object.defineProperty(process, 'platform', {value: process.env.PLATFORM});
  const {inputLines, write} = require('./source/hosts/node/stdio.ts');
  if (process.argv[2] === 'lines') {
    write('¿word? ');
    for (const line of inputLines()) write('<' + line + '>\\n');
  } else {
    const terminal = require('./source/hosts/node/tty.ts').openTerminal(setImmediate);
    const seen = ['ready'];
    const show = (event) => terminal.stdout.write(seen.push(event) && seen.join(' '));
    terminal.stdin.on('click', ({column, row}) => show(column + ',' + row));
    terminal.stdin.on('paste', (text) => show('(' + text + ')'));
    terminal.stdin.on('readable', () => {
      const key = terminal.stdin.read();
      if (key === '!') throw new Error('a planted fault');
      if (key === '+' || key === '-') terminal.setMouse(key === '+');
      show(key);
    });
    show(':');
  }`;
const script = join(scratchFolder(), 'program.cjs');

beforeAll(() => {
  buildSync({stdin: {contents: program, resolveDir: root}, bundle: true, platform: 'node', outfile: script});
});

const start = (args = [], env = {}) => closing(new Pty(process.execPath, [script, ...args], {env}));
const hasMouse = (pty) => pty.terminal.modes.mouseTrackingMode !== 'none';

test('the mouse is off until asked for, and clicks and pastes keep their place among keys', async () => {
  const pty = start();
  await pty.shows('ready');
  expect(hasMouse(pty)).toBe(false);
  await pty.press('+a\x1b[<0;3;4M\x1b[<0;3;4m\x1b[200~e\x1b[201~b', '+ a 2,3 (e) b');
  expect(hasMouse(pty)).toBe(true);
  await pty.press('-', 'b -');
  expect(hasMouse(pty)).toBe(false);
});

test.for([
  ['Ctrl-C', (pty) => pty.type('\x03'), {exitCode: 0}],
  ['a crash', (pty) => pty.type('!'), {exitCode: 1}],
  ['SIGTERM', (pty) => pty.process.kill('SIGTERM'), {signal: 15}],
  ['SIGINT', (pty) => pty.process.kill('SIGINT'), {signal: 2}],
])('the mouse is given back after %s', async ([, end, exit]) => {
  const pty = start();
  await pty.shows('ready');
  await pty.press('+', '+');
  end(pty);
  expect(await pty.exited).toMatchObject(exit);
  expect(hasMouse(pty)).toBe(false);
});

test('Ctrl-Z gives the mouse back, and fg takes it again', async () => {
  const pty = await openShell({COMMAND: script});
  await pty.press('"$NODE" "$COMMAND"\r', 'ready');
  await pty.press('+\x1a', 'Stopped');
  expect(hasMouse(pty)).toBe(false);
  await pty.press('fg\r', 'ready : +');
  expect(hasMouse(pty)).toBe(true);
});

test("on Windows' path, Ctrl-Z does nothing and a closed window ends the game without a signal", async () => {
  const pty = start([], {PLATFORM: 'win32'});
  await pty.shows('ready');
  await pty.press('\x1aa', 'ready : a');
  pty.process.kill('SIGHUP');
  expect(await pty.exited).toEqual({exitCode: 129, signal: 0});
  expect(pty.terminal.buffer.active.type).toBe('normal');
});

test("on Windows' path, a line game reads and writes accents at a terminal", async () => {
  const pty = start(['lines'], {PLATFORM: 'win32'});
  await pty.shows('¿word?');
  await pty.press('añejo\r', '<añejo>');
  await pty.press('über\r', '<über>');
  pty.type('\x04');
  expect(await pty.exited).toMatchObject({exitCode: 0});
});
