import {expect, test} from 'vitest';
import {folderFrom, storeIn} from '../support/history.ts';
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
  expect([...state.context.progress.recent.values()]).toMatchObject([
    {answer: 'sausage', day: today, misses: 1, par: expect.any(Number)},
    {answer: 'banana', lesson: expect.any(String), language: 'en'},
  ]);
  const {view} = await launch(['--subject', 'practice', '--difficulty', 'easy'], {folder, ...unnamed});
  expect([view.board, view.alphabet]).toEqual(['__ ___', 'abcdefghijklmnñopqrstuvwxyz']);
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

test('clean CSV keeps its language', async () => {
  const folder = folderFrom('clean-csv-v1');
  const {view} = await launch(['--subject', 'time', '--difficulty', 'easy'], {folder});
  expect(view.alphabet).toBe('abcdefghijklmnñopqrstuvwxyz');
});
