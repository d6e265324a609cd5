import fc from 'fast-check';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {keySplitter} from '../../source/terminal/keys.ts';

const esc = '\x1b[27u';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A number among the reads is a wait in milliseconds. */
function keysOf(...reads) {
  const keys = [];
  const feed = keySplitter((some) => keys.push(...some));
  for (const read of reads) {
    if (typeof read === 'number') vi.advanceTimersByTime(read);
    else feed(read);
  }
  vi.runAllTimers();
  return keys;
}

test('keys in one read come out one by one, in order', () => {
  expect(keysOf('aé\x7f\x1b[A\x1bOB\r\n\t\x1b\x1b[C\x03')).toEqual([
    'a',
    'é',
    '\b',
    '\x1b[A',
    '\x1b[B',
    '\r',
    '\t',
    esc,
    '\x1b[C',
    '\x03',
  ]);
});

test("an arrow's bytes may come apart", () => {
  expect(keysOf('\x1b', 50, '[', 200, 'A')).toEqual(['\x1b[A']);
});

test('the end of a sequence that comes too late is no letter', () => {
  expect(keysOf('\x1b[', 2000, 'Dx')).toEqual(['x']);
  expect(keysOf('\x1b', 100, '[D', 'x')).toEqual([esc, 'x']);
  expect(keysOf('\x1b', 100, '[', 100, 'D', 'x')).toEqual([esc, 'x']);
  expect(keysOf('\x1bO', 100, 'x')).toEqual(['x']);
});

test('Alt with Enter, Tab, a control key or an arrow is no Esc', () => {
  expect(keysOf('\x1b\r', '\x1b\t', '\x1b\x01', '\x1b\x1b[A', '\x1b\x03')).toEqual([esc, '\x03']);
});

test('a long read is keys, unless more follows fast enough to make a paste', () => {
  expect(keysOf('a'.repeat(300))).toHaveLength(300);
  expect(
    keysOf(
      ...Array(40)
        .fill(['word\r'.repeat(20), 8])
        .flat(),
    ),
  ).toEqual(['word '.repeat(80)]);
});

test('Esc alone is Esc, once nothing follows', () => {
  expect(keysOf('\x1b', 70, 'a')).toEqual([esc, 'a']);
});

test.for([
  ['Ctrl-F1', '\x1b[1;5P'],
  ['F1', '\x1bOP'],
  ['F5', '\x1b[15~'],
  ["the Linux console's F1", '\x1b[[A'],
  ["rxvt's Shift-Insert", '\x1b[2$'],
  ['Ctrl-Up', '\x1b[1;5A'],
  ['Delete', '\x1b[3~'],
  ['Shift-Tab', '\x1b[Z'],
  ['Alt-z', '\x1bz'],
  ['Alt-é', '\x1bé'],
  ['Ctrl-A and Ctrl-W', '\x01\x17'],
  ['a mouse report', '\x1b[<0;3;4M'],
  ["a terminal's reply", '\x1b]11;rgb:0/0/0\x07'],
])('%s is dropped, and the next key is not', ([, code]) => {
  expect(keysOf(`${code}b`)).toEqual(['b']);
});

test('a bracketed paste is one piece of text', () => {
  expect(keysOf('\x1b[200~sea\r', 300, '\thorse\x1b[2J\r\x1b[201~x')).toEqual(['sea horse', 'x']);
});

test('so is a long burst, down to its short last read', () => {
  const keys = keysOf('word\r'.repeat(800), 5, 'word\r'.repeat(800), 5, '\rend\r', 100, 'x');
  expect(keys).toEqual(['word '.repeat(80), 'x']);
});

test('any input gives only keys that Ink can take', () => {
  const piece = fc.oneof(
    fc.string({unit: 'binary'}),
    fc.constantFrom('\x1b', '[', 'O', '1;5', '\x1b[200~', '\x1b[201~'),
  );
  fc.assert(
    fc.property(fc.array(piece), (reads) => {
      for (const key of keysOf(...reads))
        expect(key).toMatch(/^(\x1b\[([A-DFH]|[1478]~|27u)|[\r\t\b\x03\x1a]|\P{Cc}+)$/u);
    }),
    {numRuns: 500},
  );
});
