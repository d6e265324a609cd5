import fc from 'fast-check';
import {afterEach, describe, expect, test, vi} from 'vitest';
import {statsJson, statsText} from '../../source/line/stats.ts';
import {messages} from '../../source/messages/en/index.ts';
import {noProgress, withRounds} from '../../source/progress/progress.ts';
import {dayNumber, gradeOf, scheduleOf} from '../../source/progress/schedule.ts';
import {weakestWords, wordCounts, wordTallies} from '../../source/progress/schedule-totals.ts';
import {daysAfter} from '../../source/progress/totals.ts';

const dayAt = (day) => daysAfter('2027-01-01', day);
const today = dayAt(400);

const lost = {won: false, moves: ['!']};
const hard = {moves: ['?', '=café']};
const good = {moves: [...'cafe']};
const easy = {moves: ['=café']};

let ids = 0;
const round = (day, changes) => ({
  id: `${ids++}`,
  date: new Date(`${dayAt(day)}T12:00`).toISOString(),
  mode: 'practice',
  subject: 'Food',
  subjectId: 'food',
  language: 'en',
  lives: 7,
  hints: 'always',
  answer: 'café',
  clue: 'a small restaurant',
  won: true,
  ...changes,
});
const after = (...rounds) => withRounds(noProgress(), rounds);
const cardsOf = (progress) => [...scheduleOf(progress, today).cards.values()];
const dueDays = (...rounds) => cardsOf(after(...rounds)).map(({due}) => due - dayNumber(dayAt(0)));

afterEach(() => vi.unstubAllEnvs());

test.for([
  ['easy', easy],
  ['good', good],
  ['good', {moves: ['c', '=café']}],
  ['good', {moves: [...'xycafe']}],
  ['good', {moves: [...'wxyzcafe'], hints: 'late'}],
  ['hard', {moves: [...'vwxyzcafe'], hints: 'late'}],
  ['hard', {moves: [...'xyzcafe']}],
  ['hard', {moves: ['=cafè']}],
  ['hard', {moves: ['c', '=cafe'], letters: 'fr'}],
  ['hard', hard],
  ['lost', lost],
])('a round is graded %s for %j', ([grade, changes]) => {
  expect(gradeOf(round(0, changes))).toBe(grade);
});

describe('a word', () => {
  test('comes back later the better it went', () => {
    expect([lost, hard, good, easy].flatMap((how) => dueDays(round(0, how)))).toEqual([1, 1, 2, 8]);
  });

  test('has gaps that grow while it is won, and is due tomorrow once lost', () => {
    const rounds = [round(0, lost)];
    const gaps = [];
    for (let day = 1; gaps.length < 4; day += gaps.at(-1)) {
      rounds.push(round(day, good));
      gaps.push(dueDays(...rounds)[0] - day);
    }
    expect(gaps).toEqual([2, 6, 17, 44]);
    expect(dueDays(...rounds, round(100, lost))).toEqual([101]);
  });

  test('that is won again on the day it was lost is still due tomorrow', () => {
    expect(dueDays(round(0, lost), round(0, easy), round(0, easy))).toEqual([1]);
    expect(dueDays(round(0, easy), round(0, lost))).toEqual([1]);
  });

  test('joins from another mode only when lost or barely won, and its earlier rounds then count', () => {
    const played = (day, how) => round(day, {...how, mode: 'play'});
    expect([lost, hard, good, easy].map((how) => dueDays(played(0, how)))).toEqual([[1], [1], [], []]);
    expect(dueDays(played(0, easy), played(9, hard))[0]).toBeGreaterThan(20);
  });

  test('that an earlier release saved as lost is due at once, until it is practised', () => {
    const old = round(0, {...lost, mode: undefined});
    expect([dueDays(old), dueDays(old, round(0, easy))]).toEqual([[0], [1]]);
  });

  test("that release 1.0's pile won back is the word that was lost", () => {
    const old = {mode: undefined, subjectId: undefined, language: undefined};
    const rounds = [
      round(0, {...old, ...lost, subject: 'Week 1'}),
      round(1, {...old, ...easy, subject: 'Practice'}),
    ];
    expect(cardsOf(after(...rounds))).toMatchObject([{grade: 'easy', record: {subject: 'Week 1'}}]);
  });

  test('belongs to its language, and to one way round', () => {
    const burro = (tag, changes) =>
      round(0, {answer: 'burro', subjectId: `learn:${tag}:en`, letters: tag, ...changes});
    const turned = (tag, clue) => burro(tag, {...lost, reverse: true, letters: 'en', answer: 'dog', clue});
    const rounds = [
      burro('es', lost),
      burro('it', {moves: ['=burro']}),
      turned('es', 'perro'),
      turned('pl', 'pies'),
    ];
    expect(dueDays(...rounds)).toEqual([1, 8, 1, 1]);
  });

  test('is not known while its last round was hard, however long its gap', () => {
    expect(wordCounts(after(round(390, easy), round(400, hard)), today)).toEqual({
      due: 0,
      learning: 1,
      known: 0,
    });
  });

  test("is due by the player's own day", () => {
    const evening = () => round(0, {...lost, date: '2027-01-02T03:00:00.000Z'});
    vi.stubEnv('TZ', 'America/Chicago');
    expect(dueDays(evening())).toEqual([1]);
    vi.stubEnv('TZ', 'Europe/Madrid');
    expect(dueDays(evening())).toEqual([2]);
  });

  test.for(['soon', '2999-01-01T00:00:00.000Z'])('dated %s is due now', (date) => {
    expect(wordCounts(after(round(0, {...easy, date})), today).due).toBe(1);
  });
});

test('adding rounds one by one, in any order of days, gives the schedule that reading them all does', () => {
  const turn = fc.tuple(
    fc.nat(40),
    fc.constantFrom(lost, hard, good, easy),
    fc.constantFrom('practice', 'play'),
    fc.constantFrom('en', 'fr'),
  );
  const byKey = (progress) => new Map(scheduleOf(progress, today).cards);
  fc.assert(
    fc.property(fc.array(turn, {maxLength: 25}), (turns) => {
      const rounds = turns.map(([day, how, mode, language]) => round(day, {...how, mode, language}));
      const steps = rounds.map((_, count) => after(...rounds.slice(0, count + 1)));
      // An older history is asked about in between, as when another window has played.
      for (const progress of [...steps.slice(0, 9), ...steps.slice(3)]) byKey(progress);
      expect(byKey(after(...rounds))).toEqual(byKey(after(...structuredClone(rounds))));
    }),
    {seed: 1, numRuns: 40},
  );
});

test('of a history that has grown, only the new round is looked at', () => {
  const look = vi.fn(() => false);
  const watched = ['ant', 'bee'].map((answer) =>
    Object.defineProperty(round(0, {...lost, answer}), 'won', {get: look}),
  );
  const progress = after(...watched);
  expect(wordCounts(progress, today).due).toBe(2);
  expect(look).toHaveBeenCalled();
  look.mockClear();
  expect(wordCounts(withRounds(progress, [round(399, lost)]), today).due).toBe(3);
  expect(look).not.toHaveBeenCalled();
});

test('the stats count each word once, for each list and way round, and name the weakest', () => {
  const ant = {answer: 'ant', subjectId: 'animals'};
  const progress = after(
    round(398, {...ant, ...lost}),
    round(399, {...ant, ...lost}),
    round(400, easy),
    round(400, {answer: 'rye', moves: [...'rye']}),
    round(400, {...lost, reverse: true, answer: 'a grain', clue: 'rye'}),
  );
  expect(wordTallies(progress, today, messages)).toEqual([
    {name: 'Food', due: 0, learning: 1, known: 1},
    {name: 'Animals', due: 1, learning: 0, known: 0},
    {name: 'Food, reversed', due: 0, learning: 1, known: 0},
  ]);
  expect(weakestWords(progress, today, 1)).toMatchObject([{answer: 'ant', losses: 2}]);
  expect(JSON.parse(statsJson(progress, today, messages))).toMatchObject({
    words: {due: 1, learning: 2, known: 1},
    expeditions: {rank: 1},
  });
  expect(statsText(progress, today, messages)).toMatch(
    /Animals: 1 due, 0 being learnt, 0 known\n.*\n\nWeakest words: ant, a grain, rye\n/,
  );
});
