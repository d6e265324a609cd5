import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import Papa from 'papaparse';
import {expect, test} from 'vitest';
import {run} from '../support/command.ts';
import {folderFrom} from '../support/history.ts';
import {scratchFolder} from '../support/scratch.ts';
import {listOf} from '../support/words.ts';

function historyOf(rounds) {
  const usual = {version: 1, subject: 'Week 3', difficulty: 'normal', moves: [], misses: 0};
  const dateOf = (place) => new Date(Date.UTC(2026, 2, 9, 9, place)).toISOString();
  return rounds
    .map((round, place) => `${JSON.stringify({...usual, date: dateOf(place), ...round})}\n`)
    .join('');
}

function report(history, ...flags) {
  const env = {WORD_KRAKEN_HOME: scratchFolder({'history.jsonl': history}), TZ: 'Europe/Paris'};
  const {status, stdout, stderr} = run(['report', ...flags], '', env);
  expect({status, stderr}).toEqual({status: 0, stderr: ''});
  return stdout;
}

const roundsIn = (history, ...flags) => JSON.parse(report(history, '--json', ...flags)).rounds;

const classHistory = historyOf([
  {player: 'Zoé', answer: 'rhythm', won: false, misses: 7},
  {player: 'Zoé', answer: 'café', won: true, misses: 1},
  {player: 'Ana', answer: 'café', won: false, misses: 7},
  {player: 'Ana', answer: 'rhythm', won: false, misses: 7},
  {player: 'ana', answer: 'café', won: true, misses: 2},
  {answer: 'rhythm', won: true, misses: 3, moves: ['?', 'z', '?']},
  {answer: 'rhythm', won: false, misses: 7},
  {player: 'Zoé', answer: 'rhythm', won: true, subject: 'Practice'},
]);

test('marks the first try, and shows what has been won back by a retry or in Practice', () => {
  expect(report(classHistory)).toBe(`Week 3: 3 players, last played 2026-03-09

  Player     Won     With hints  Misses  Hints  Won later  Still lost
  (no name)  0 of 1  1           3       2      0          rhythm
  Ana        0 of 2  0           14      0      1          rhythm
  Zoé        1 of 2  0           8       0      1

  Hardest  Lost by  With hints  Who
  rhythm   2 of 3   1           Ana, Zoé, (no name)
  café     1 of 2   0           Ana

Practice: 1 player, last played 2026-03-09

  Player  Won     With hints  Misses  Hints  Won later  Still lost
  Zoé     1 of 1  0           0       0      0

  No word was lost, or needed a hint.

Only the first try at a word is marked. A word won with hints is not among "Won".
`);
});

test('--player picks one player, in any letter case', () => {
  expect(roundsIn(classHistory, '--player', 'ANA').map(({player}) => player)).toEqual(['Ana', 'Ana', 'Ana']);
  expect(report(classHistory, '--player', 'Ben')).toContain('Ben has not finished a round');
});

test('an empty history says so, and is still a table and a document', () => {
  expect(report('')).toContain('nothing to report');
  expect(report('', '--csv')).toBe('\ufeffdate,player,list,answer,won,misses,hints\r\n');
  expect(roundsIn('')).toEqual([]);
});

test('reads rounds that have no player and no count of misses', () => {
  const rounds = roundsIn(readFileSync(join(import.meta.dirname, '../fixtures/history-v1.jsonl')));
  expect(rounds[0]).toEqual({
    date: '2026-12-20T09:00:00.000Z',
    player: null,
    list: 'Animals',
    answer: 'tiger',
    won: true,
    misses: 1,
    hints: 1,
  });
  expect(rounds.map(({misses}) => misses)).toEqual([1, 0, 2, 0]);
});

test('counts a round that two windows saved once for each player', () => {
  const history = historyOf([
    {id: 'a', answer: 'one', won: true},
    ...Array.from({length: 20}, (_, id) => ({id: `${id}`, answer: 'between', won: true})),
    {id: 'a', answer: 'one', won: false},
    {daily: '2026-03-09', answer: 'two', won: true},
    {daily: '2026-03-09', id: 'daily-en-2026-03-09', answer: 'two', won: false},
    {daily: '2026-03-09', player: 'Ana', answer: 'two', won: true},
  ]);
  expect(
    roundsIn(history)
      .filter(({answer}) => answer !== 'between')
      .map(({answer, won}) => won && answer),
  ).toEqual(['one', 'two', 'two']);
});

test('the CSV has local times and one byte order mark, and no cell is a formula', () => {
  const round = {player: '=Zoé', subject: '@home, "2"', answer: '-ing', won: false, misses: 7};
  const csv = report(historyOf(Array(1200).fill(round)), '--csv');
  expect([csv.indexOf('\ufeff'), csv.lastIndexOf('\ufeff')]).toEqual([0, 0]);
  const {data} = Papa.parse(csv, {skipEmptyLines: true});
  expect(data).toHaveLength(1201);
  expect(data[1]).toEqual(['2026-03-09 10:00:00', "'=Zoé", '\'@home, "2"', "'-ing", 'false', '7', '0']);
});

test('no form passes on control characters from the history', () => {
  const text = 'a\x1b[2J\x9b1m\u202eb';
  const history = historyOf([{player: text, subject: text, answer: text, date: text, won: false}]);
  for (const flags of [[], ['--csv'], ['--json']])
    expect(report(history, ...flags)).toMatch(/^\ufeff?[ -~\r\n]*ab[ -~\r\n]*$/);
});

test('reports a lesson that was played', () => {
  const env = {WORD_KRAKEN_HOME: scratchFolder()};
  run(['lesson', listOf(['cat']), '--player', 'Ana'], 'z\ncat\n', env);
  expect(JSON.parse(run(['report', '--json'], '', env).stdout).rounds).toEqual([
    {date: expect.any(String), player: 'Ana', list: 'List', answer: 'cat', won: true, misses: 1, hints: 0},
  ]);
});

test('a long history is one JSON document, oldest first', () => {
  const answers = Array.from({length: 450}, (_, place) => `word ${place}`);
  const history = historyOf(answers.map((answer) => ({answer, won: true})));
  expect(roundsIn(history).map(({answer}) => answer)).toEqual(answers);
});

test('a long run of lost words is cut at ten, and says how many more there are', () => {
  const text = report(historyOf([...'abcdefghijkl'].map((letter) => ({answer: `${letter}x`, won: false}))));
  expect(text).toContain('ix, jx and 2 more\n');
  expect(text).toMatch(/jx +1 of 1 +0 +\(no name\)\n {2}and 2 more\n/);
});

test('a lost word is not won back with a hint', () => {
  const history = historyOf([
    {player: 'Ana', answer: 'cat', won: false},
    {player: 'Ana', answer: 'cat', won: true, moves: ['?']},
  ]);
  expect(report(history)).toMatch(/Ana +0 of 1 +0 +0 +0 +0 +cat\n/);
});

test('--list and --since narrow it, and never make a second try the first', () => {
  const history = historyOf([
    {answer: 'old', won: true, subject: 'Week 2'},
    {answer: 'rhythm', won: false},
    {answer: 'rhythm', won: true, date: '2026-03-11T23:30:00.000Z'},
  ]);
  expect(roundsIn(history, '--list', 'week 2').map(({answer}) => answer)).toEqual(['old']);
  expect(roundsIn(history, '--since', '2026-03-12').map(({won}) => won)).toEqual([true]);
  const text = report(history, '--since', '2026-03-12');
  expect(text).toMatch(/\(no name\) +0 of 1/);
  expect(text).not.toContain('Week 2');
  const env = {WORD_KRAKEN_HOME: scratchFolder({'history.jsonl': history})};
  expect(run(['report', '--list', 'Week 9'], '', env)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Week 2, Week 3'),
  });
  expect(run(['report', '--since', '2026-02-30']).status).toBe(2);
});

test('keeps lists of one name apart, and a word in its language', () => {
  const burro = (subjectId, letters, won) => ({answer: 'burro', subjectId, letters, won});
  const text = report(historyOf([burro('own:#a', 'es', false), burro('own:#b', 'it', true)]));
  expect(text).toMatch(/^Week 3: .*0 +burro\n.*^Week 3 \(my list\): /ms);
});

test("counts release 1.1's hints, and says which of its lessons is unfinished", () => {
  const {stdout} = run(['report'], '', {WORD_KRAKEN_HOME: folderFrom('data-1.1-school')});
  expect(stdout).toMatch(/Ana +2 of 4 +1 +1 +1 /);
  expect(stdout).toContain('Unfinished: Ben has 3 words still to play.');
});
