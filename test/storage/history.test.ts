import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {dailyId, dayOf} from '../../source/progress/progress.ts';
import {fixture, folderWith, line, round, storeIn} from '../support/history.ts';
import {launch} from '../support/player.ts';
import {listFile, scratchFolder} from '../support/scratch.ts';

const progressIn = (folder) => storeIn(folder).read('');
const progressOf = (text) => progressIn(scratchFolder({'history.jsonl': text}));
const saveRound = (store) => store.save([{kind: 'round', record: round, player: ''}]);

test('version 1 files open whole', () => {
  const progress = progressIn(
    scratchFolder({'history.jsonl': fixture('history-v1.jsonl'), 'daily.jsonl': fixture('daily-v1.jsonl')}),
  );
  expect(progress).toMatchObject({played: 4, won: 3, streak: 1, bestStreak: 2});
  expect(progress.byDifficulty.get('normal')).toEqual({played: 2, won: 2});
  expect([...progress.lost.keys()]).toEqual(['straße']);
  expect([...progress.lastPlayed.keys()]).toEqual(['tiger', 'up', 'straße', 'garage']);
  expect(Object.fromEntries([...progress.daily].map(([id, {moves, won}]) => [id, {moves, won}]))).toEqual({
    [dailyId('2026-12-22')]: {moves: ['a', 'e', 'g', 'r'], won: true},
    [dailyId('2026-12-23')]: {moves: ['z', '?'], won: undefined},
  });
});

test('torn and unknown lines are skipped and left in place, and swallow nothing', () => {
  const before = [line(), 'null', '[{}]', line({version: 2}), line({answer: 5}), line().slice(0, 40)].join(
    '\n',
  );
  const folder = scratchFolder({'history.jsonl': before});
  saveRound(storeIn(folder));
  expect(progressIn(folder).played).toBe(2);
  expect(readFileSync(join(folder, 'history.jsonl'), 'utf8').startsWith(`${before}\n{`)).toBe(true);
});

test('a file saved by an editor, with a byte-order mark, CRLF and no last line end, opens whole', () => {
  expect(progressOf(`\ufeff${line()}\r\n${line()}`).played).toBe(2);
});

test('lines and characters that straddle two reads stay whole', () => {
  const progress = progressOf(`${line({answer: 'é'.repeat(80)})}\n`.repeat(3000));
  expect([progress.played, progress.lastPlayed.size]).toEqual([3000, 1]);
});

test('any bytes before a record do not hide it', () => {
  fc.assert(
    fc.property(fc.uint8Array({maxLength: 200}), (bytes) => {
      const folder = scratchFolder({'history.jsonl': bytes});
      saveRound(storeIn(folder));
      expect(progressIn(folder).played).toBe(1);
    }),
    {numRuns: 30},
  );
});

test('text from the history stays text', async () => {
  const folder = folderWith({won: false, answer: 'a\x1b[2Jb'}, {won: false, clue: 'x\x1b[2Jy'});
  const {state} = await launch(['--subject', 'practice'], {folder});
  expect(state.context.flags.subject.pool('all')).toMatchObject([{answer: 'café', clue: 'xy'}]);
});

test('a disk that refuses is reported once', () => {
  const store = storeIn(join(listFile('a file'), 'folder'));
  expect(store.read('').played).toBe(0);
  expect([saveRound(store), saveRound(store)]).toEqual([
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
  expect(dayOf(new Date(instant))).toBe(date);
});
