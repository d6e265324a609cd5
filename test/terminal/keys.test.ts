import fc from 'fast-check';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {inputReader} from '../../source/terminal/keys.ts';

const esc = '\x1b[27u';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const inShort = (input) => (input.event ? {[input.event]: input.value} : input);

/** A number among the reads is a wait in milliseconds. */
function keysOf(...reads) {
  const keys = [];
  const feed = inputReader(
    (some) => keys.push(...some.map(inShort)),
    (key) => key === 'n',
  );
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
  expect(keysOf('\x1b', 30, 'O', 30, 'A')).toEqual(['\x1b[A']);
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

test('a sentence in one read is a paste, and a few keys are keys', () => {
  expect(keysOf('I like big cats.\r')).toEqual([{paste: 'I like big cats.'}]);
  expect(keysOf('\r\r\rbanana')).toHaveLength(9);
  expect(keysOf(`${'z'.repeat(300)}a`)).toHaveLength(301);
  expect(keysOf('\x7f'.repeat(20), '\x1b[B'.repeat(20), '\x1b[<0;120;40Mabc')).toHaveLength(44);
});

test.for(['C:\\a.csv', '/a.txt', "'/a b' ", '"D:\\1.ods"'])('the dropped path %s is a paste', (path) => {
  expect(keysOf(path)).toEqual([{paste: path}]);
});

test.for(['\x1bOP', '\x1b[11~', '\x1b[[A'])('%j is F1', (code) => {
  expect(keysOf(code)).toEqual([{help: undefined}]);
});

test('a letter and its accent are one key, in one read or in two', () => {
  expect(keysOf('an\u0303o', 'n', 40, '\u0303', 'n', 'n')).toEqual(['a', 'ñ', 'o', 'ñ', 'n', 'n']);
});

test('Esc alone is Esc, once nothing follows', () => {
  expect(keysOf('\x1b', 70, 'a')).toEqual([esc, 'a']);
});

test.for([
  ['Ctrl-F1', '\x1b[1;5P'],
  ['F5', '\x1b[15~'],
  ["the Linux console's F2", '\x1b[[B'],
  ["rxvt's Shift-Insert", '\x1b[2$'],
  ['Ctrl-Up', '\x1b[1;5A'],
  ['Shift-Tab', '\x1b[Z'],
  ['Alt-z', '\x1bz'],
  ['Alt-é', '\x1bé'],
  ['Ctrl-A', '\x01'],
  ['a mouse button coming up', '\x1b[<0;3;4m'],
  ['the middle and right buttons', '\x1b[<1;3;4M\x1b[<2;3;4M'],
  ['a drag', '\x1b[<32;3;4M'],
  ['a long spin of the wheel', '\x1b[<64;3;4M\x1b[M`ab'.repeat(200)],
  ['an old-style release', '\x1b[M#ab'],
  ['an old-style click too far right to read', '\x1b[M \ufffda'],
  ["a terminal's reply", '\x1b]11;rgb:0/0/0\x07'],
])('%s is dropped, and the next key is not', ([, code]) => {
  expect(keysOf(`${code}b`)).toEqual(['b']);
});

test('a bracketed paste is one piece of text', () => {
  expect(keysOf('\x1b[200~sea\r', 300, '\thorse\x1b[2J\r\x1b[201~x')).toEqual([{paste: 'sea\n\thorse'}, 'x']);
});

test('so is a long burst, down to its short last read', () => {
  const keys = keysOf('word\r'.repeat(800), 5, 'word\r'.repeat(800), 5, '\rend\r', 100, 'x');
  expect(keys).toEqual([{paste: `${'word\n'.repeat(1600)}\nend`}, 'x']);
});

test.for([
  ['a short end', [100, 'the end'], ['the end']],
  ['an end that comes a byte at a time', [2000, 'e', 5, 'n', 5, 'd'], ['end']],
  ['several late parts', [2000, 'one', 2000, 'two'], ['one', 'two']],
])('a burst that stalls before %s is still a paste', ([, reads, rest]) => {
  const start = 'ab'.repeat(1024);
  expect(keysOf(start, ...reads, 100, 'x')).toEqual([...[start, ...rest].map((paste) => ({paste})), 'x']);
});

test('after a burst, a single key or a long pause shows that the player is typing again', () => {
  const paste = 'ab'.repeat(1024);
  expect(keysOf(paste, 100, 'x', 100, 'yz')).toEqual([{paste}, 'x', 'y', 'z']);
  expect(keysOf(paste, 3100, 'yz')).toEqual([{paste}, 'y', 'z']);
});

test('a paste of one letter is no key', () => {
  expect(keysOf('\x1b[200~e\x1b[201~')).toEqual([{paste: 'e'}]);
});

test('a dropped path keeps its length and its spaces', () => {
  const path = `/${'long  folder/'.repeat(200)}list.csv`;
  expect(keysOf(`\x1b[200~${path}\x1b[201~`)).toEqual([{paste: path}]);
});

test('a paste that stalls is still a paste', () => {
  expect(keysOf('\x1b[200~ab', 1300, 'cd', 2500, 'e\x1b[2', 1300, '01~x')).toEqual([{paste: 'abcde'}, 'x']);
});

test('so is one whose first byte comes early', () => {
  expect(keysOf('\x1b', 150, '[200~ab\r', 500, 'cd\x1b[201~x')).toEqual([esc, {paste: 'ab\ncd'}, 'x']);
  expect(keysOf('\x1b[20', 1500, '0~ab\x1b[201~x')).toEqual([{paste: 'ab'}, 'x']);
});

test.for([
  ['marked', ['\x1b[200~'], ['\x1b[20', '1~']],
  ['unmarked', [], []],
])('a paste that is %s comes whole up to the limit, and is refused past it', ([, start, end]) => {
  const reads = (count) => [...start, ...Array(count).fill('ab'.repeat(2000)), ...end, 100, 'x'];
  expect(keysOf(...reads(50))).toEqual([{paste: 'ab'.repeat(100_000)}, 'x']);
  for (const count of [51, 120]) expect(keysOf(...reads(count))).toEqual([{longPaste: undefined}, 'x']);
});

test('a paste that never ends lets go of the keys, even while they are being tried', () => {
  expect(keysOf('\x1b[200~ab', 1100, 'c', 1100, 'd', 1100, 'x')).toEqual([{paste: 'abcd'}, 'x']);
  expect(keysOf('\x1b[200~ab', '\x03', 'x')).toEqual(['\x03', 'x']);
});

test.for(['a', 'O', 'P', '\r', '\t'])('Esc, then %j in a read of its own, are both keys', (key) => {
  expect(keysOf('\x1b', 30, key)).toEqual([esc, key]);
});

test('Delete, Ctrl-U and Ctrl-W are keys', () => {
  expect(keysOf('\x1b[3~\x15\x17')).toEqual(['\x1b[3~', '\x15', '\x17']);
});

test('a left click is one event, in its place among the keys', () => {
  expect(keysOf('a\x1b[<0;120;4M\x1b[<0;120;4mb\x1b[M !#\x1b[M#!#c')).toEqual([
    'a',
    {click: {column: 119, row: 3}},
    'b',
    {click: {column: 0, row: 2}},
    'c',
  ]);
});

test.for(['\x1b[<0;3;4m', '\x1b[M#ab'])('%j gives no letter, however it is cut and delayed', (report) => {
  for (let cut = 1; cut < report.length; cut++)
    for (const delay of [10, 150, 1500]) {
      const inputs = keysOf(report.slice(0, cut), delay, report.slice(cut), 'x');
      expect(inputs.filter((input) => input !== esc)).toEqual(['x']);
    }
});

test('any input gives only keys that Ink can take', () => {
  const piece = fc.oneof(
    fc.string({unit: 'binary'}),
    fc.constantFrom('\x1b', '[', 'O', '1;5', '\x1b[200~', '\x1b[201~'),
  );
  fc.assert(
    fc.property(fc.array(piece), (reads) => {
      for (const input of keysOf(...reads)) {
        if (input.paste) expect(input.paste).toMatch(/^[\P{Cc}\t\n]+$/u);
        else if (typeof input === 'string')
          expect(input).toMatch(/^(\x1b\[([A-DFH]|[13478]~|27u)|[\r\t\b\x03\x15\x17\x1a]|\P{Cc}\p{M}*)$/u);
      }
    }),
    {numRuns: 500},
  );
});
