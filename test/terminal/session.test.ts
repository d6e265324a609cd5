import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {createSession} from '../../source/terminal/session.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function opened(onKey = () => {}) {
  const seen = [];
  const device = {
    write: (bytes) => seen.push(bytes),
    size: () => ({columns: 80, rows: 24}),
    depth: 256,
    close: () => seen.push('closed'),
  };
  const {terminal, read} = createSession(device, (callback) => setTimeout(callback, 1));
  terminal.stdin.on('paste', (text) => seen.push(`(${text})`));
  terminal.stdin.on('readable', () => onKey(seen[seen.push(terminal.stdin.read()) - 1], terminal));
  const after = (...reads) => {
    for (const text of reads) read(text);
    vi.runAllTimers();
    return seen.splice(0);
  };
  return {terminal, read, seen, after};
}

test('the rest of a burst can be dropped, but not its Ctrl-C, nor keys that came later', () => {
  const {after} = opened((key, terminal) => key === 'x' && terminal.dropBurst());
  expect(after('ox\rab', 'c')).toEqual(['o', 'x', 'c']);
  expect(after('xa\x03')).toEqual(['x', 'closed']);
});

test('the Enter that ends an unmarked line counts only in a text field', () => {
  const {terminal, after} = opened();
  expect(after('María Fernanda\r')).toEqual(['(María Fernanda)']);
  terminal.setTyping(true);
  expect(after('María Fernanda\r')).toEqual(['(María Fernanda)', '\r']);
  expect(after('María\rFernanda\r')).toEqual(['(María\nFernanda)']);
});

test('only a letter that could become another waits for an accent', () => {
  const {terminal, read, seen, after} = opened();
  terminal.setLetters('anñ');
  read('a');
  expect(seen).toEqual(['a']);
  expect(after('N', '\u0303')).toEqual(['a', 'Ñ']);
});

test('text is copied through the terminal, in UTF-8', () => {
  const {terminal, after} = opened();
  terminal.copy('año');
  expect(after()).toEqual(['\x1b]52;c;YcOxbw==\x07']);
});
