import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {practiceSubject} from '../../source/state/practice.ts';
import {encodeRecord} from '../../source/state/records.ts';
import {today} from '../../source/system/clock.ts';
import {appendRecord, openStore, readMemory} from '../../source/system/history.ts';
import {listFile, scratchFolder} from '../support/scratch.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const round = {
  subject: 'Food',
  difficulty: 'easy',
  lives: 9,
  hints: 'late',
  answer: 'café',
  pos: null,
  clue: null,
  moves: [],
  won: true,
};
const line = (changes = {}) => encodeRecord({...round, ...changes}, '2026-12-25T00:00:00.000Z');
const memoryOf = (text) => readMemory(scratchFolder({'history.jsonl': text}));

test('version 1 files open whole', () => {
  const memory = readMemory(
    scratchFolder({'history.jsonl': fixture('history-v1.jsonl'), 'daily.jsonl': fixture('daily-v1.jsonl')}),
  );
  expect(memory).toMatchObject({played: 4, won: 3, streak: 1, bestStreak: 2});
  expect(memory.byDifficulty.get('normal')).toEqual({played: 2, won: 2});
  expect([...memory.lost.keys()]).toEqual(['straße']);
  expect([...memory.lastPlayed.keys()]).toEqual(['tiger', 'up', 'straße', 'garage']);
  expect(Object.fromEntries(memory.daily)).toEqual({
    '2026-12-22': {moves: ['a', 'e', 'g', 'r'], finished: true},
    '2026-12-23': {moves: ['z', '?'], finished: false},
  });
});

test('torn and unknown lines are skipped and left in place, and swallow nothing', () => {
  const before = [line(), 'null', '[{}]', line({version: 2}), line({answer: 5}), line().slice(0, 40)].join(
    '\n',
  );
  const folder = scratchFolder({'history.jsonl': before});
  appendRecord(folder, round);
  expect(readMemory(folder).played).toBe(2);
  expect(readFileSync(join(folder, 'history.jsonl'), 'utf8').startsWith(`${before}\n{`)).toBe(true);
});

test('a file saved by an editor, with a byte-order mark, CRLF and no last line end, opens whole', () => {
  expect(memoryOf(`\ufeff${line()}\r\n${line()}`).played).toBe(2);
});

test('lines and characters that straddle two reads stay whole', () => {
  const memory = memoryOf(`${line({answer: 'é'.repeat(80)})}\n`.repeat(3000));
  expect([memory.played, memory.lastPlayed.size]).toEqual([3000, 1]);
});

test('any bytes before a record do not hide it', () => {
  fc.assert(
    fc.property(fc.uint8Array({maxLength: 200}), (bytes) => {
      const folder = scratchFolder({'history.jsonl': bytes});
      appendRecord(folder, round);
      expect(readMemory(folder).played).toBe(1);
    }),
    {numRuns: 30},
  );
});

test('text from the history stays text', () => {
  const lost = [line({won: false, answer: 'a\x1b[2Jb'}), line({won: false, clue: 'x\x1b[2Jy'})].join('\n');
  expect(practiceSubject(memoryOf(lost)).pool('all')).toMatchObject([{answer: 'café', clue: 'xy'}]);
});

test('a disk that refuses is reported once', () => {
  const store = openStore(join(listFile('a file'), 'folder'));
  expect(store.read().played).toBe(0);
  expect([store.save(round), store.save(round)]).toEqual([
    'Your history cannot be saved: a file is in the way.',
    null,
  ]);
});

test.for([
  ['Pacific/Kiritimati', '2026-12-25T10:00:00Z', '2026-12-26'],
  ['Pacific/Pago_Pago', '2026-12-25T10:00:00Z', '2026-12-24'],
  ['America/New_York', '2026-11-02T04:59:00Z', '2026-11-01'],
  ['America/New_York', '2026-03-09T04:00:00Z', '2026-03-09'],
])('in %s, %s is %s', ([zone, instant, date]) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(today(new Date(instant))).toBe(date);
});
