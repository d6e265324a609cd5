import {expect, test} from 'vitest';
import {messages} from '../../source/messages/en/index.ts';
import {adviceFor} from '../../source/progress/advice.ts';
import {noProgress, withRounds} from '../../source/progress/progress.ts';
import {encodeRecord} from '../../source/progress/records.ts';
import {againstPar, dailyCalendar} from '../../source/progress/trends.ts';
import {launch} from '../support/player.ts';
import {scratchFolder} from '../support/scratch.ts';
import {fittingFrame} from '../support/screens.tsx';

const round = (changes) => ({
  subject: 'Food',
  difficulty: 'easy',
  answer: 'rye',
  moves: [],
  won: true,
  ...changes,
});
const after = (rounds) =>
  withRounds(
    noProgress(),
    rounds.map((changes, index) => round({id: `${index}`, ...changes})),
  );

test('misses are set against par in stretches, leaving out rounds that had no par', () => {
  const progress = after([{misses: 9}, {misses: 5, par: 1}, {misses: 3, par: 2}, {misses: 1, par: 1}]);
  expect(againstPar(progress, 2)).toEqual([
    {first: 2, last: 3, misses: 4, par: 1.5},
    {first: 4, last: 4, misses: 1, par: 1},
  ]);
  expect(againstPar(noProgress(), 2)).toEqual([]);
});

test('the calendar runs from a Monday to the Sunday after today', () => {
  const days = dailyCalendar(
    after([{daily: '2026-12-22'}, {daily: '2026-12-24', won: false}]),
    '2026-12-25',
    1,
  );
  expect(days[0].date).toBe('2026-12-21');
  expect(days.map(({state}) => state).join()).toBe('unplayed,won,unplayed,lost,unplayed,ahead,ahead');
});

test('the advice names a habit that does not pay, and needs five rounds', () => {
  const rounds = ['rye', 'roe', 'rue', 'ore', 'are'].map((answer) => ({answer, moves: ['e', 'u']}));
  const adviceAfter = (some) => adviceFor(after(some), messages);
  expect(adviceAfter(rounds.slice(1))).toBeNull();
  expect(adviceAfter(rounds)).toBe(messages.stats.tooEarly('U', 20, 'R', 100));
  expect(adviceAfter(rounds.map(({answer}) => ({answer, moves: ['r', 'e']})))).toBe(
    messages.stats.commonest('R', 100),
  );
});

test('the Stats screen shows every chart, page by page in a small window and at once in a large one', async () => {
  const lines = (records) =>
    records.map((record) => encodeRecord(record, '2026-12-24T12:00:00.000Z')).join('\n');
  const folder = scratchFolder({
    'history.jsonl': lines([round({misses: 3, par: 1, daily: '2026-12-24'}), round({misses: 9, won: false})]),
    'expeditions.jsonl': lines([{id: 'a', language: 'en', seed: 1, legs: 4, won: false, score: 321}]),
  });
  const player = await (await launch([], {folder})).choose('Stats');
  const charts = [
    /Food +1 +0 +0/,
    /Weakest words\s+rye/,
    /▄█\n.*██.*\n.*─x/,
    /1 +3\.0 +1\.0 +\+2\.0/,
    /\+24/,
    /321 +sunk on leg 5/,
    /Easy +#+-+ +1\/2/,
    /Food +-+ +0\/1/,
  ];
  for (const chart of charts) {
    expect(await fittingFrame(player.state, 40, 12)).toMatch(chart);
    await player.press('right');
  }
  const large = await fittingFrame(player.state, 160, 45);
  for (const chart of charts.toSpliced(1, 2)) expect(large).toMatch(chart);
  expect(large).not.toContain('page');
});
