import {join} from 'node:path';
import {expect, test} from 'vitest';
import {startUsualMode} from '../../source/menus/home.ts';
import {messages} from '../../source/messages/en/index.ts';
import {subjectTallies} from '../../source/progress/totals.ts';
import {run} from '../support/command.ts';
import {fixture, folderFrom, storeIn} from '../support/history.ts';
import {launch, today} from '../support/player.ts';

// fixtures/data-1.1 has one of each file that the game stores. Every later release must open it whole.

const unnamed = {isInteractive: false};

test('settings.json', async () => {
  const {state} = await launch([], {folder: folderFrom('data-1.1')});
  const settings = {hints: 'always', animation: false, mouse: false, language: 'en', player: 'Ana'};
  expect([state.context.settings, state.warning]).toEqual([settings, null]);
});

test('history.jsonl, with players, letters, lessons and par', async () => {
  const folder = folderFrom('data-1.1');
  const {state, labels} = await launch(['daily'], {folder}).then((player) => player.choose('Home'));
  expect(state.share).toMatch(`${today}\nMade harbor with 5 lives left\nLife: OOOOOXX\nVoyage: - ? !\nPar: `);
  expect(labels).toContain('Daily word (done, 1 day)');
  expect([...state.context.progress.rounds.values()]).toMatchObject([
    {answer: 'sausage', day: today, misses: 1, par: expect.any(Number)},
    {answer: 'banana', lesson: expect.any(String), language: 'en'},
  ]);
});

test('expeditions.jsonl', () => {
  const store = storeIn(folderFrom('data-1.1'));
  expect(['', 'Ana'].map((player) => [...store.read(player).expeditions.values()])).toMatchObject([
    [{seed: 7, legs: 2, won: false, score: 40}],
    [{seed: 8, legs: 8, won: true, score: 900}],
  ]);
});

test('a kept round', async () => {
  const player = await (await launch([], {folder: folderFrom('data-1.1'), ...unnamed})).choose('Continue');
  expect(player.view).toMatchObject({
    ...{board: 'r____r [qch]', lives: 2, maxLives: 5, language: 'fr'},
    ...{missed: ['z'], wrongAnswers: ['rouler'], clue: 'to tidy'},
  });
  expect((await player.press('a n g e')).progress).toMatchObject({played: 2, won: 1, kept: []});
});

test('a kept daily word', async () => {
  const player = await (await launch([], {folder: folderFrom('kept-daily-v1')})).choose('Continue');
  expect(player.view).toMatchObject({board: '________', missed: ['z']});
  expect((await player.press('p h a r m c y')).state.share).toMatch('Word Kraken 2027-01-31');
});

test('a kept challenge', async () => {
  const player = await (await launch([], {folder: folderFrom('kept-challenge-v1')})).choose('Continue');
  expect(player.view).toMatchObject({board: '_a_a_a', missed: ['z'], clue: 'a long yellow fruit'});
  expect((await player.press('b n')).state.share).toMatch('Word Kraken challenge S5A8');
});

test.for(Object.entries(JSON.parse(fixture('data-1.1-school.json'))))(
  '%s in a school’s folder reads as it did',
  ([name, pairs]) => {
    const path = join(import.meta.dirname, '../fixtures/data-1.1-school/subjects', name);
    const {entries} = JSON.parse(run(['check', path, '--json']).stdout);
    expect(entries.map(({answer, clue}) => [answer, clue])).toEqual(pairs);
  },
);

test('all of those lists are on the menu', () => {
  const {stdout, stderr} = run([], '', {WORD_KRAKEN_HOME: folderFrom('data-1.1-school')});
  expect(stderr).toBe('');
  expect(stdout).toMatch(/17\. Animals \(my list\)\n[\s\S]*29\. Week 3\n/);
});

test('a school’s folder keeps its rounds, and its kept lesson goes on in the same list', async () => {
  const player = await launch(['--player', 'ben'], {folder: folderFrom('data-1.1-school')});
  expect((await player.choose('Continue')).view).toMatchObject({board: '__________', missed: ['q', 'z']});
  await player.win();
  await (await player.follow(startUsualMode)).choose('Week 3', 'Easy');
  expect(subjectTallies((await player.win()).progress, messages)).toEqual([
    {name: 'Week 3', played: 3, won: 3},
  ]);
  const names = subjectTallies(storeIn(player.folder).read(''), messages).map(({name}) => name);
  expect(names).toEqual(['Animals', 'Animals (my list)', 'Daily word']);
});

test('clean CSV keeps its language', async () => {
  const folder = folderFrom('clean-csv-v1');
  const {view} = await launch(['--subject', 'time', '--difficulty', 'easy'], {folder});
  expect(view.alphabet).toBe('abcdefghijklmnñopqrstuvwxyz');
});
