import {execFileSync} from 'node:child_process';
import {cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import realStringWidth from 'string-width';
import {describe, expect, test} from 'vitest';
import realYoga from 'yoga-layout';
import RealOutput from '../../node_modules/ink/build/output.js';
import Output from '../../scripts/build/stand-ins/output.ts';
import stringWidth from '../../scripts/build/stand-ins/string-width.ts';
import yoga, {yogaLoaded} from '../../scripts/build/stand-ins/yoga.ts';
import {root} from '../../scripts/lib/pty.ts';
import {readFlags} from '../../source/system/flags.ts';
import {open, run} from '../support/command.ts';
import {printed} from '../support/emulator.ts';
import {scratchFolder} from '../support/scratch.ts';
import {frameOf} from '../support/screens.tsx';
import {startAtIntro, stateAfter} from '../support/worlds.ts';

const piece = fc.constantFrom(
  'a',
  'bc',
  ' ',
  '█',
  'é',
  '\x1b[38;5;99m',
  '\x1b[48;5;17m',
  '\x1b[39m',
  '\x1b[1m',
  '\x1b[7m',
  '\x1b[27m',
);
const simple = fc.array(piece, {maxLength: 6}).map((pieces) => pieces.join(''));

test('string-width gives the same widths', () => {
  for (let code = 0; code < 0x2700; code++) {
    const text = `a${String.fromCodePoint(code)}`;
    expect(stringWidth(text), `U+${code.toString(16)}`).toBe(realStringWidth(text));
  }
  fc.assert(
    fc.property(
      fc.oneof(simple, fc.string({unit: 'grapheme'})),
      (text) => stringWidth(text) === realStringWidth(text),
    ),
  );
});

test("the canvas draws what Ink's does", async () => {
  const text = fc
    .array(fc.oneof({weight: 20, arbitrary: simple}, fc.constant('日本')), {maxLength: 2})
    .map((lines) => lines.join('\n'));
  const write = fc.tuple(fc.nat(14), fc.nat(3), text, fc.constantFrom([], [(line, row) => `${row}${line}`]));
  const property = fc.asyncProperty(fc.array(write, {maxLength: 3}), fc.nat(9), async (writes, clipAt) => {
    const [ours, theirs] = [Output, RealOutput].map((Canvas) => {
      const canvas = new Canvas({width: 24, height: 4});
      if (clipAt === 5) canvas.clip({x1: 2, x2: 9, y1: 0, y2: 2});
      for (const [x, y, content, transformers] of writes) canvas.write(x, y, content, {transformers});
      return canvas.get();
    });
    expect(ours.height).toBe(theirs.height);
    expect(await printed(ours.output, 32, 4)).toEqual(await printed(theirs.output, 32, 4));
  });
  await fc.assert(property, {numRuns: 300});
});

test('Yoga has the same members once loaded', async () => {
  await yogaLoaded;
  expect(Object.keys(yoga)).toEqual(Object.keys(realYoga));
});

test.for([
  [80, 24],
  [40, 12],
  [120, 40],
])('at %ix%i the bundle draws what the real Ink and cfonts draw', async ([columns, rows]) => {
  const pty = await open(['--no-animation', '--seed', '1'], {columns, rows});
  for (const [typed, keys] of [
    ['', []],
    ['\r', 'enter'],
    ['\r\rez', 'enter enter enter e z'],
  ]) {
    const trimmed = (frame) => frame.replace(/ +$/gm, '');
    const expected = trimmed(await frameOf(stateAfter(startAtIntro(), keys), columns, rows));
    expect(trimmed(await pty.press(typed, (screen) => trimmed(screen) === expected))).toBe(expected);
  }
});

test.for([
  ['--lives=0'],
  ['--seed', '1', '--seed', '2'],
  ['--no-such'],
  ['stats', '-x'],
  ['--answer-column', '2'],
])('the bundle reads %s as the real meow does', (args) =>
  expect(() => readFlags(args)).toThrow(
    run(args).stderr.replace('word-kraken: ', '').trimEnd() || 'an error',
  ),
);

describe('the code cache', () => {
  function installed() {
    const folder = scratchFolder();
    cpSync(join(root, 'dist'), join(folder, 'dist'), {
      recursive: true,
      filter: (path) => !path.endsWith('cache'),
    });
    const demo = () =>
      execFileSync(process.execPath, [join(folder, 'dist/word-kraken.cjs'), 'seeded', '--demo'], {
        encoding: 'utf8',
      });
    const filesIn = (name) => readdirSync(join(folder, name)).map((file) => join(folder, name, file));
    return {cache: join(folder, 'dist/cache'), demo, filesIn, expected: demo()};
  }

  test('is written once, then used', () => {
    const {demo, filesIn, expected} = installed();
    const inodes = () => filesIn('dist/cache').map((file) => statSync(file).ino);
    const written = inodes();
    expect(written.length).toBeGreaterThan(0);
    expect([demo(), inodes()]).toEqual([expected, written]);
  });

  test.for([
    ['cut short', (bytes) => bytes.subarray(0, -9)],
    ['empty', () => ''],
    ['damaged', (bytes) => bytes.fill(0xff, bytes.length - 400, bytes.length - 100)],
  ])('changes nothing when %s', ([, spoil]) => {
    const {demo, filesIn, expected} = installed();
    for (const file of filesIn('dist/cache')) writeFileSync(file, spoil(readFileSync(file)));
    expect(demo()).toBe(expected);
  });

  test('is not used for a changed source of the same length', () => {
    const {demo, filesIn} = installed();
    const file = filesIn('dist').find((path) => /demo-\w+\.cjs$/.test(path));
    writeFileSync(file, readFileSync(file, 'utf8').replace('housepet', 'homebody'));
    expect(demo()).toContain('homebody');
  });

  test('changes nothing when it cannot be written', () => {
    const {cache, demo, expected} = installed();
    rmSync(cache, {recursive: true});
    writeFileSync(cache, 'a file in the way');
    expect(demo()).toBe(expected);
  });
});
