import {spawnSync} from 'node:child_process';
import {cpSync, readdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test, vi} from 'vitest';
import {keys, Pty, root, startGame} from '../../scripts/lib/pty.ts';
import {closing, gameOn, open, openShell} from '../support/command.ts';
import {listFile, scratchFolder} from '../support/scratch.ts';

/** Starts the game from a shell that has some scrollback, by way of one that tells its process number. */
async function playFromShell(nodeFlags = '') {
  const pty = await openShell({LIST: listFile('banana')});
  await pty.press('seq 100 160; before=$(stty -g)\r', /160\nshell> *\n?$/);
  const start = `sh -c 'echo pid $$; exec "$NODE" ${nodeFlags} "$COMMAND" --words "$LIST" --difficulty easy'`;
  await pty.press(`${start}\r`, 'Life:');
  await pty.press('a', '_ a _ a _ a');
  return {pty, pid: Number(/pid (\d+)/.exec(pty.output)[1])};
}

async function expectRestored(pty, status) {
  await pty.shows(/shell> *$/m);
  const screen = await pty.press(
    'echo "status=$? same=$([ $before = $(stty -g) ] && echo yes)"\r',
    /status=\d+/,
  );
  expect(screen).toContain(`status=${status} same=yes`);
  const {active} = pty.terminal.buffer;
  const all = Array.from({length: active.length}, (_, row) =>
    active.getLine(row).translateToString(true),
  ).join('\n');
  expect(all).toContain(Array.from({length: 61}, (_, index) => 100 + index).join('\n'));
  expect(all).not.toMatch(/Life:|\n +at /);
  expect([active.type, pty.terminal.modes.wraparoundMode]).toEqual(['normal', true]);
  expect(pty.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(pty.output.lastIndexOf('\x1b[?25l'));
  expect(pty.terminal.modes.mouseTrackingMode).toBe('none');
  expect(pty.output).not.toMatch(/\x1b\[[23]J/);
}

describe('the terminal is left as it was', () => {
  test.for([
    ['Quit', `${keys.esc}${keys.up}\r`],
    ['Ctrl-C', '\x03'],
  ])('after %s', async ([, typed]) => {
    const {pty} = await playFromShell();
    pty.type(typed);
    await expectRestored(pty, 0);
  });

  test.for([
    ['SIGTERM', 143],
    ['SIGHUP', 129],
    ['SIGINT', 130],
  ])('after %s', async ([signal, status]) => {
    const {pty, pid} = await playFromShell();
    process.kill(pid, signal);
    await expectRestored(pty, status);
  });

  test('after a thrown error', async () => {
    const fault = listFile(
      "process.on('SIGUSR2', () => { throw new Error('a planted fault'); });",
      'fault.cjs',
    );
    const {pty, pid} = await playFromShell(`--require ${fault}`);
    process.kill(pid, 'SIGUSR2');
    await pty.shows('word-kraken: a planted fault');
    await expectRestored(pty, 1);
  });

  test('after Ctrl-Z; and fg repaints, at the new size', async () => {
    const {pty} = await playFromShell();
    await pty.press('\x1a', 'Stopped');
    await expectRestored(pty, 148);
    pty.resize(60, 20);
    await pty.press('fg\r', /^.{42,44}Life: O{9} ?$[\s\S]*_ a _ a _ a/m);
    await pty.press('n', '_ a n a n a');
  });
});

test('a bad art file is refused by name and line, off the alternate screen', async () => {
  const copy = scratchFolder();
  for (const part of ['dist', 'art', 'words'])
    cpSync(join(root, part), join(copy, part), {recursive: true, filter: (path) => !path.endsWith('cache')});
  for (const name of readdirSync(join(copy, 'art/scenes')))
    writeFileSync(join(copy, 'art/scenes', name), '# The game\nsail away\n');
  const pty = closing(new Pty(process.execPath, [join(copy, 'dist/word-kraken.cjs'), ...gameOn('ox')]));
  expect(await pty.exited).toMatchObject({exitCode: 1});
  expect(pty.screen.trim()).toMatch(
    /^word-kraken: art\/scenes\/voyage[\w-]*\.txt, line 2: unknown statement "sail"$/,
  );
});

test('a closed terminal ends the process', async () => {
  const {pty, pid} = await playFromShell();
  // An ended process that nobody has collected yet is a zombie: Z.
  const state = () => spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`], {encoding: 'utf8'}).stdout.trim();
  expect(state()).toMatch(/^[^Z]/);
  pty.process.destroy();
  await vi.waitFor(() => expect(state()).toMatch(/^(Z|$)/), 20_000);
});

test('it follows the window down to nothing and back, and loses nothing', async () => {
  const pty = await open([...gameOn('banana'), '--no-animation']);
  const before = await pty.press('az\tban', 'Answer: ban');
  pty.resize(40, 12);
  await pty.shows(/^.{26}Life: OOOOOOX[\s\S]*Answer: ban/);
  pty.resize(30, 8);
  await pty.shows('Needs more room');
  for (let step = 0; step < 60; step++) pty.resize(1 + ((step * 37) % 200), 1 + ((step * 11) % 60));
  pty.resize(200, 60);
  // The board is in large letters here, and centred: three blanks, each with the foot of an "a" after it.
  await pty.shows(/^.{186}Life:[\s\S]*\n {68,74}(▄{8} {2}▀█▄▄▄▀██ *){3}\n[\s\S]*Answer: ban/);
  pty.resize(80, 24);
  await pty.shows((screen) => screen.replace(/ +$/gm, '') === before.replace(/ +$/gm, ''));
  await pty.press('ana\r', 'You win!');
  expect(pty.output).not.toMatch(/\x1b\[[23]J/);
});

test('keys do nothing while the game cannot be seen', async () => {
  const pty = await open(gameOn('a'), {columns: 30, rows: 8});
  pty.type('a\x03');
  await pty.exited;
  expect(readdirSync(pty.home)).toEqual(['lists.jsonl']);
});

test('animation stays in its rows', async () => {
  const pty = await open(gameOn('banana'));
  const [header, ...rest] = pty.lines;
  const pictures = new Set();
  await pty.shows((screen) => pictures.add(screen).size > 5);
  expect([pty.lines[0], pty.lines.slice(14)]).toEqual([header, rest.slice(13)]);
});

test('CI=true draws the game', async () => {
  const pty = await open(gameOn('ox'), {env: {CI: 'true', DEV: 'true'}});
  expect(await pty.press('ox', 'You win!')).toContain('The answer: ox');
});

test('NO_COLOR writes no colour, and the field keeps its cursor', async () => {
  const pty = await open([], {env: {NO_COLOR: '1'}});
  await pty.press('\r\r\rez\tab', 'Answer: ab');
  const codes = pty.output.match(/(?<=\x1b\[[\d;]*)\d+(?=[\d;]*m)/g);
  const resets = ['0', '22', '24', '27'];
  const set = new Set(codes.filter((code) => !resets.includes(code)));
  expect([...set]).toEqual(expect.arrayContaining(['1', '7']));
  expect([...set].filter((code) => Number(code) > 9)).toEqual([]);
});

test('--no-color writes no colour', async () => {
  const {output} = await open([...gameOn('ox'), '--no-color']);
  expect(output).not.toMatch(/\x1b\[([\d;]*;)?([349][0-8]|10[0-7])(;[\d;]*)?m/);
});

test('TERM=linux gets only the sixteen colours', async () => {
  const {output} = await open(gameOn('ox'), {env: {TERM: 'linux'}});
  expect(output).toMatch(/[[;](4|10)[0-7][;m]/);
  expect(output).not.toMatch(/[34]8;5;/);
});

test('TERM=dumb gets the plain game', async () => {
  const pty = closing(startGame(gameOn('ox'), {env: {TERM: 'dumb'}}));
  await pty.shows('blank, blank');
  await pty.press('ox\r', 'You win!');
  expect(pty.output).not.toContain('\x1b');
});

test('LC_ALL=C gets no block or box, even in large letters', async () => {
  const pty = await open(gameOn('ox'), {columns: 120, rows: 30, env: {LC_ALL: 'C'}});
  expect(await pty.press('ox', 'You win!')).toContain('#');
  expect(pty.output).not.toMatch(/[^\0-~]/);
});

test('a tilde that follows its n makes one guess', async () => {
  const pty = await open([...gameOn('año'), '--letters', 'es']);
  expect(await pty.press('n\u0303', '_ ñ _')).toMatch(/Life: O+\s/);
});

test('an unmarked paste costs nothing, and keys that end a round do not play the next', async () => {
  const pty = await open(['lesson', listFile('ox\nbanana\n'), '--in-order']);
  await pty.press('The quick brown fox.\r'.repeat(12), 'Pasted text is ignored');
  await pty.press('o', 'o _');
  await pty.press('x\rzq', 'Par:');
  expect(await pty.press('\r', '2 of 2')).toMatch(/Life: O+\s/);
});
