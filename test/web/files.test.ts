import {readFileSync} from 'node:fs';
import {afterEach, expect, test, vi} from 'vitest';
import {browserFiles} from '../../source/hosts/web/files.ts';
import {followRecords, textIn} from '../../source/storage/files.ts';

afterEach(() => vi.unstubAllGlobals());

/** A localStorage with this much room. Tabs hear of each other's changes only when `tell` is called. */
function browser(room = Infinity) {
  const listeners = [];
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, value) {
      if (Object.values({...storage, [key]: value}).join('').length > room)
        throw new DOMException('', 'QuotaExceededError');
      storage[key] = value;
    },
  });
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('addEventListener', (event, listener) => event === 'storage' && listeners.push(listener));
  return {storage, tell: () => listeners.map((listener) => listener({key: Object.keys(storage).at(-1)}))};
}

test('files keep their bytes, and folders their names, after a reload', () => {
  browser();
  const bytes = Uint8Array.from({length: 256}, (_, byte) => byte);
  const before = browserFiles();
  before.write('subjects/a.xlsx', bytes);
  before.write('kept/ana/1.jsonl', 'old');
  before.write('kept/ana/1.jsonl', 'ñ 日');
  before.write('kept/anabel/1.jsonl', '');
  const files = browserFiles();
  expect([files.read('subjects/a.xlsx'), textIn(files, 'kept/ana/1.jsonl')]).toEqual([bytes, 'ñ 日']);
  expect(files.list('')).toEqual(['kept', 'subjects']);
  files.remove('kept/ana');
  expect([files.list('kept'), browserFiles().list('kept')]).toEqual([['anabel'], ['anabel']]);
});

test('two tabs that add lines before hearing of each other lose none', () => {
  const {tell} = browser();
  const tabs = [browserFiles(), browserFiles()];
  const readers = tabs.map((files) => followRecords(files, 'history.jsonl', (line) => line || null));
  for (const [index, line] of ['á', 'b', 'c', 'd'].entries()) {
    tabs[index % 2].append('history.jsonl', [line]);
    readers[index % 2]();
  }
  tell();
  for (const read of readers) expect(read().toSorted()).toEqual(['b', 'c', 'd', 'á']);
});

test("a rewrite sees another tab's lines, and leaves no trace of what it erases", () => {
  const {storage} = browser();
  const [one, other] = [browserFiles(), browserFiles()];
  one.append('history.jsonl', ['Ana']);
  other.append('history.jsonl', ['Ben']);
  one.rewrite('history.jsonl', (lines) => lines.filter((line) => line !== 'Ana'));
  expect(textIn(browserFiles(), 'history.jsonl')).toBe('Ben\n');
  expect(JSON.stringify(storage)).not.toContain('Ana');
});

test('in full storage a write changes nothing, and erasing still works', () => {
  browser(100);
  const files = browserFiles();
  for (const letter of 'ab') files.append('history.jsonl', [letter.repeat(30)]);
  const before = textIn(files, 'history.jsonl');
  expect(() => files.write('history.jsonl', 'x'.repeat(99))).toThrow(
    expect.objectContaining({code: 'ENOSPC'}),
  );
  expect([files, browserFiles()].map((each) => textIn(each, 'history.jsonl'))).toEqual([before, before]);
  files.rewrite('history.jsonl', (lines) => lines.slice(1));
  expect(textIn(browserFiles(), 'history.jsonl')).toBe(`${'b'.repeat(30)}\n`);
});

test('many lines that are alike take little room', () => {
  browser(100_000);
  const lines = Array.from(
    {length: 9000},
    (_, index) => `{"player":"Iñaki","list":"Week 3","answer":"${index}"}`,
  );
  browserFiles().append('history.jsonl', lines);
  expect(textIn(browserFiles(), 'history.jsonl')).toBe(`${lines.join('\n')}\n`);
});

test('what version 2.0 stored opens whole', () => {
  const {storage} = browser();
  Object.assign(
    storage,
    JSON.parse(readFileSync(new URL('../fixtures/local-storage-2.0.json', import.meta.url), 'utf8')),
  );
  const files = browserFiles();
  expect(textIn(files, 'notes.jsonl')).toBe(`${'año\n'.repeat(500)}日\n`);
  expect(files.stat('settings.json')).toMatchObject({size: 13, time: 1798600000000});
});
