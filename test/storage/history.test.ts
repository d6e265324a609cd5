import {spawnSync} from 'node:child_process';
import {appendFileSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {root} from '../../scripts/lib/pty.ts';
import {initialState} from '../../source/app/reducer.ts';
import {filesIn} from '../../source/hosts/node/files.ts';
import {nodeHost} from '../../source/hosts/node/host.ts';
import {venues} from '../../source/play/venue.ts';
import {dailyId, dayOf} from '../../source/progress/progress.ts';
import {byDifficulty} from '../../source/progress/totals.ts';
import {fixture, folderWith, line, round, storeIn} from '../support/history.ts';
import {launch, optionsFor} from '../support/player.ts';
import {listFile, scratchFolder} from '../support/scratch.ts';

const progressIn = (folder) => storeIn(folder).read('');
const progressOf = (text) => progressIn(scratchFolder({'history.jsonl': text}));
const saveRound = (store) => store.save([{kind: 'round', record: {...round, id: 'new'}, player: ''}]);

test('version 1 files open whole', () => {
  const progress = progressIn(
    scratchFolder({'history.jsonl': fixture('history-v1.jsonl'), 'daily.jsonl': fixture('daily-v1.jsonl')}),
  );
  expect(progress).toMatchObject({played: 4, won: 3, streak: 1, bestStreak: 2});
  expect(byDifficulty(progress).get('normal')).toEqual({played: 2, won: 2});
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
  expect(progressOf(`\ufeff${line()}\r\n${line({id: 'b'})}`).played).toBe(2);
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

test('a round counts once, however often and however far apart it stands in the file', () => {
  const rounds = Array.from({length: 500}, (_, n) => line(n % 2 ? {id: `r${n}`} : {answer: `word ${n}`}));
  expect(progressOf([...rounds, ...rounds].join('\n')).played).toBe(500);
});

test('wins in a row end with a loss, and the best run is remembered', () => {
  const rounds = [true, true, true, false, true, true].map((won) => ({won}));
  expect(progressIn(folderWith(...rounds))).toMatchObject({played: 6, won: 5, streak: 2, bestStreak: 3});
});

test('an open window sees a history that has been edited, at any length', () => {
  const folder = folderWith({won: false});
  const store = storeIn(folder);
  const wonAfter = (...lines) => {
    filesIn(folder).rewrite('history.jsonl', () => lines);
    return store.read('').won;
  };
  expect([store.read('').won, wonAfter(line({id: 'a'}), line({id: 'b'})), wonAfter(line())]).toEqual([
    0, 2, 1,
  ]);
});

test('a line that is still being written is read once it is whole', () => {
  const folder = scratchFolder({'history.jsonl': line().slice(0, 40)});
  const store = storeIn(folder);
  expect(store.read('').played).toBe(0);
  appendFileSync(join(folder, 'history.jsonl'), `${line().slice(40)}\n`);
  expect(store.read('').played).toBe(1);
});

test('the lock of a window that was killed holds nobody up', () => {
  const wait = vi
    .spyOn(Atomics, 'wait')
    .mockImplementation(() => expect.unreachable('It waited for the lock.'));
  onTestFinished(() => wait.mockRestore());
  const folder = scratchFolder({'history.jsonl.lock': `${spawnSync(process.execPath, ['-v']).pid}`});
  saveRound(storeIn(folder));
  expect(readdirSync(folder)).toEqual(['history.jsonl']);
});

test('a window that is behind does not bring back a game that another has finished', () => {
  const folder = scratchFolder();
  const [behind, ahead] = [storeIn(folder), storeIn(folder)];
  const keep = () => [{kind: 'keep', player: '', kept: {id: 'match', mode: 'duel', state: {}}}];
  behind.save(keep());
  ahead.save([{kind: 'drop', player: '', id: 'match'}]);
  behind.save(keep());
  expect(ahead.keptOf('')).toEqual([]);
});

test('the home menu is drawn before a long history is read', async () => {
  const state = initialState(await optionsFor([], {folder: folderWith(...Array(1000).fill({}))}));
  expect([state.screen.name, state.context.progress.played]).toEqual(['intro', 0]);
});

test('control characters in the data folder’s path reach no message', () => {
  const folder = scratchFolder({'a\x1b[2J\nb/history.jsonl/in the way': ''});
  expect(progressIn(join(folder, 'a\x1b[2J\nb')).problem).toMatch(/^[ -~]*a b.history[ -~]*$/);
});

test('with no home folder, the game says once that it cannot save', async () => {
  const host = nodeHost({root, folder: undefined, venue: venues.terminal, env: {}});
  const player = await launch(['daily'], {host});
  expect((await player.press('e')).state.warning).toMatch('there is no home folder');
  expect((await player.win()).progress.won).toBe(1);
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
