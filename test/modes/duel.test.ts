import {readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {filesIn} from '../../source/hosts/node/files.ts';
import {secretLetters} from '../../source/play/secret.ts';
import {decodeKept} from '../../source/progress/kept.ts';
import {openKeptGames} from '../../source/storage/kept-games.ts';
import {launch} from '../support/player.ts';
import {scratchFolder} from '../support/scratch.ts';
import {fittingFrame} from '../support/screens.tsx';

async function start(...rows) {
  return (await launch()).choose('Two players', ...rows);
}

/** Hides a word, ends its round with `win` or `giveUp`, and goes on. */
async function playWord(player, ending) {
  await player.press('=squid enter enter');
  await player[ending]();
  return player.press('enter');
}

function scoresOf({screen: {step}, state}) {
  return step.mode.header(state.context, step.state, step.round).scores;
}

describe('a match', () => {
  test('gives equal turns, a winner, and a rematch that the other player opens', async () => {
    const player = await (await start('Names')).press('=Ana enter =Ben enter');
    const setters = [];
    for (const ending of ['win', 'giveUp', 'win', 'win', 'giveUp', 'giveUp']) {
      setters.push(player.screen.step.prompt.split(',')[0]);
      await playWord(player, ending);
    }
    expect(setters).toEqual(['Ana', 'Ben', 'Ana', 'Ben', 'Ana', 'Ben']);
    expect(player.screen.step).toMatchObject({
      headline: 'Ben wins the match!',
      scores: [{points: 2}, {points: 4}],
    });
    expect(player.progress.kept).toEqual([]);
    expect(player.progress.rounds.size).toBe(0);
    await player.choose('Rematch');
    expect(player.screen.step).toMatchObject({
      prompt: expect.stringMatching(/^Ben,/),
      note: 'Ana: 0   Ben: 0',
    });
  });

  test('can be one word each, and can be a tie', async () => {
    const player = await start('Words each: 3', 'Words each: 5', 'Start');
    await playWord(await playWord(player, 'win'), 'win');
    expect(player.screen.step.headline).toBe('The match is a tie!');
  });

  test('lets Enter skip a name, and refuses the same name twice', async () => {
    const player = await (await start('Names')).press('=Ana enter =ANA enter');
    expect(player.screen.step.problem).toBe('The two names must differ.');
    await player.press('enter =squid enter enter');
    expect(scoresOf(player)).toEqual([
      {name: 'Ana', points: 0, hasTurn: false},
      {name: 'Player 2', points: 0, hasTurn: true},
    ]);
  });

  test.each([[['Continue']], [['Two players', 'Continue']]])(
    'keeps its score after Esc, for %s',
    async (rows) => {
      const {folder} = await (await playWord(await start('Start'), 'win')).press('escape');
      const player = await (await launch([], {folder})).choose(...rows);
      expect(player.screen.step).toMatchObject({title: 'Word 2 of 6', note: 'Player 1: 0   Player 2: 1'});
    },
  );

  test('that was kept in version 1 continues', async () => {
    const folder = scratchFolder();
    const text = readFileSync(new URL('../fixtures/kept-match-v1.jsonl', import.meta.url), 'utf8');
    openKeptGames(filesIn(folder)).keep('', decodeKept(text));
    const player = await (await launch([], {folder})).choose('Continue');
    expect(player.view.missed).toEqual(['z']);
    await player.press('l k enter');
    expect(player.screen.step).toMatchObject({title: 'Word 3 of 6', note: 'Ana: 1   Ben: 1'});
  });

  test('fits the smallest window at every step, with the longest names', async () => {
    const player = await start('Words each: 3', 'Words each: 5');
    const names = `=${'A'.repeat(30)} enter =${'B'.repeat(30)} enter`;
    const steps = [
      'left',
      'enter',
      names,
      '=1234 enter',
      '=ox enter',
      'enter',
      'o x',
      'enter',
      '=ox enter enter o x enter',
    ];
    for (const keys of steps) await fittingFrame((await player.press(keys)).state, 40, 12);
    expect(player.labels).toContain('Rematch');
  });
});

describe('a secret', () => {
  test('is checked like an answer in a list', async () => {
    const player = await (await start('Start')).type('1234');
    expect(player.screen.step.problem).toBe('That secret is without a letter to guess.');
  });

  test('outside the vocabulary is queried without being shown, and let through', async () => {
    const player = await (await start('Start')).type('dinosuar');
    const frame = await fittingFrame(player.state, 80, 24);
    expect(frame).toContain('Check the spelling?');
    expect(frame).not.toMatch(/dinosuar/i);
    expect((await player.choose('Change it')).screen).toMatchObject({text: 'dinosuar', isPeeking: false});
    expect((await player.press('enter enter enter')).answer).toBe('dinosuar');
  });

  test.each(['dinosaur', 'Ice cream', 'cats'])('such as %s goes straight to the clue', async (secret) => {
    expect((await (await start('Start')).type(secret)).screen.step.label).toBe('Clue:');
  });

  test.each([
    [undefined, 'cat', 'cœur', 'Cæsar', 'año'],
    [undefined, 'Straße', 'smørrebrød', 'Łódź'],
    [undefined, 'ёжик', 'їжак'],
    ['es', 'gato', 'año', 'pingüino'],
    ['fr', 'chat', 'cœur', 'garçon'],
    ['de', 'Katze', 'Straße', 'Bär'],
  ])('is not given away by the pad: in %s, %s has the same one as others', (language, ...secrets) => {
    expect(new Set(secrets.map((secret) => secretLetters(secret, language).alphabet)).size).toBe(1);
  });

  test('gets ñ as a key only in Spanish', () => {
    expect(secretLetters('gato', 'es').alphabet).toBe('abcdefghijklmnñopqrstuvwxyz');
    expect(secretLetters('año').alphabet).toBe('abcdefghijklmnopqrstuvwxyz');
  });
});

describe('in two windows', () => {
  const scoresIn = async (folder) =>
    (await launch([], {folder})).progress.kept.map(({state}) => state.score).sort();

  test('two matches are kept apart', async () => {
    const first = await start('Start');
    const second = await (await launch([], {folder: first.folder})).choose('Two players', 'Start');
    await playWord(first, 'win');
    await playWord(second, 'giveUp');
    expect(await scoresIn(first.folder)).toEqual([
      [0, 1],
      [1, 0],
    ]);
  });

  test('a window that is far behind does not bring back a match that has ended', async () => {
    const first = await (await start('Start')).press('=squid enter enter z');
    const second = await (await launch([], {folder: first.folder})).choose('Continue');
    await (await first.win()).press('enter');
    for (const _ of [2, 3, 4, 5, 6]) await playWord(first, 'win');
    expect(await scoresIn(first.folder)).toEqual([]);
    await second.press('q');
    expect(await scoresIn(first.folder)).toEqual([]);
  });

  test('a word counts as it first ended, and the window behind catches up', async () => {
    const first = await (await start('Start')).press('=squid enter enter z');
    const second = await (await launch([], {folder: first.folder})).choose('Continue');
    await first.giveUp();
    await (await second.win()).press('enter');
    expect(await scoresIn(first.folder)).toEqual([[1, 0]]);
    expect(second.screen.step.note).toMatch(/1: 1.*2: 0/);
  });
});
