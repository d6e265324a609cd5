import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {resultViewOf} from '../../source/app/round-view.ts';
import {knowledgeFor} from '../../source/play/par.ts';
import {daysAfter} from '../../source/progress/totals.ts';
import {folderFrom, folderWith, storeIn} from '../support/history.ts';
import {answersIn, plainGame} from '../support/plain.ts';
import {launch, today} from '../support/player.ts';
import {scratchFolder} from '../support/scratch.ts';
import {banana, listOf, roundOn} from '../support/words.ts';

const on = (days, {folder}) => ({folder, date: daysAfter(today, days)});
const roundOf = ({screen}) => screen.step.round;
const wordsOf = ({screen}) => screen.step.state.words.map(({entry}) => entry.answer);
const titleOf = ({state, screen: {step}}) => step.mode.header(state.context, step.state, step.round).title;
const noteOf = ({state, screen: {step}}) => step.mode.result(state.context, step.state, step.round).note;
const rowsOf = ({screen}) => screen.step.table.rows.map(({cells}) => cells);

const recall = (player) => player.type(player.answer);
const forget = async (player) =>
  (player.screen.name === 'solve' ? await player.press('tab') : player).giveUp();

/** Plays to the summary, giving up on these words. */
async function sit(player, forgotten = []) {
  for (const answer of wordsOf(player).slice(player.screen.step.state.grades.length))
    await (await (forgotten.includes(answer) ? forget : recall)(player)).press('enter');
  return player;
}

const pets = 'word,clue\nperro,dog\ngato,cat\nratón,mouse\n';
const shelved = (text = pets) => ({folder: scratchFolder({'subjects/pets.csv': text})});
const practisePets = ['practice', '--subject', 'pets'];

describe('a sitting', () => {
  test('shows the clue at once, takes the whole word, and ends with a summary', async () => {
    const player = await launch(practisePets, shelved());
    expect([player.screen.name, player.view.clue, titleOf(player)]).toEqual([
      'solve',
      'dog',
      'Practice 1 of 3 - Pets',
    ]);
    expect(noteOf(await recall(player))).toBe('From memory! It comes back in 8 days.');
    await sit(await player.press('enter'), ['gato']);
    expect(rowsOf(player)).toEqual([
      ['perro', 'dog', 'from memory', 'in 8 days'],
      ['gato', 'cat', 'lost', 'tomorrow'],
      ['ratón', 'mouse', 'from memory', 'in 8 days'],
    ]);
    expect(player.screen.step.headline).toMatch(/^2 of 3 words went well.* Come back tomorrow for 1 word\.$/);
    await player.choose('Go over');
    expect([wordsOf(player), noteOf(await recall(player))]).toEqual([
      ['gato'],
      'From memory! It comes back tomorrow.',
    ]);
    expect((await launch([], on(0, player))).labels).toContain('Practice');
    expect((await launch([], on(1, player))).labels).toContain('Practice (1 due)');
    expect((await launch([], on(8, player))).labels).toContain('Practice (3 due)');
  });

  test.for([
    ['el ano', 'el año'],
    ['año', 'el año'],
  ])('a word that is first typed as %s, and then mended, comes back tomorrow', async ([slip, answer]) => {
    const folder = shelved('Spanish,clue\nel año,year\nel niño,boy\n');
    const player = await (await launch(practisePets, folder)).type(slip);
    await player.type(answer);
    expect([player.view.lives, noteOf(player)]).toEqual([7, expect.stringContaining('tomorrow')]);
    expect(resultViewOf(player.state, player.screen).finale.ending).toBe(0);
    expect((await launch([], on(1, folder))).labels).toContain('Practice (1 due)');
  });

  test('a near miss still counts after the game was closed', async () => {
    const folder = shelved('Spanish,clue\nel año,year\nel niño,boy\n');
    await (await launch(practisePets, folder)).type('el ano');
    const player = await (await launch(practisePets, folder)).type('el año');
    expect(noteOf(player)).toContain('tomorrow');
  });

  test('opens on the pad where the clue would give the word away, and so is not shown', async () => {
    const player = await launch(practisePets, shelved(pets.replace('perro,dog', 'el hámster,hamster')));
    expect([player.answer, player.screen.name]).toEqual(['el hámster', 'game']);
  });

  test('has the due words, then up to ten new from the list being learnt, and twenty at most', async () => {
    const all = Array.from(
      {length: 40},
      (_, index) => `word ${String.fromCharCode(97 + (index % 20), 97 + (index >= 20))}`,
    );
    const player = await launch(
      practisePets,
      shelved(`word,clue\n${all.map((word, index) => `${word},clue ${index}`).join('\n')}`),
    );
    expect(wordsOf(player)).toEqual(all.slice(0, 10));
    await (await sit(player, all)).choose('More');
    await sit(player, all.slice(0, 14));
    expect(wordsOf(await launch(['practice'], on(1, player)))).toEqual([
      ...all.slice(0, 14),
      ...all.slice(20, 26),
    ]);
    const late = await launch(['practice'], on(9, player));
    expect(wordsOf(late).sort()).toEqual(all.slice(0, 20).sort());
  });

  test("puts yesterday's loss before an older one", async () => {
    const first = await forget(await launch(practisePets, shelved()));
    await forget(await launch(['practice', listOf(['otter'])], on(1, first)));
    expect(wordsOf(await launch(['practice'], on(2, first))).slice(0, 2)).toEqual(['otter', 'perro']);
  });

  test('leaves for last a new word that was won elsewhere, but turns it round first', async () => {
    const machine = shelved();
    const player = await launch(['--subject', 'pets', '--difficulty', 'easy'], machine);
    const {answer} = player;
    await player.win();
    expect(wordsOf(await launch(practisePets, machine)).at(-1)).toBe(answer);
    expect((await launch([...practisePets, '--reverse'], machine)).view.clue).toBe(answer);
  });

  test('on a list leaves out the due words of others, which the home menu includes', async () => {
    const player = await (await launch(roundOn([banana]), shelved())).giveUp();
    const named = await launch(practisePets, on(1, player));
    expect(wordsOf(named)).toEqual(['perro', 'gato', 'ratón']);
    await recall(named);
    const home = await (await launch([], on(1, player))).choose('Practice (1 due)', 'Start');
    expect(wordsOf(home)).toEqual(['banana', 'gato', 'ratón']);
  });

  test('can be begun from an empty menu, and had ahead of time', async () => {
    const player = await launch(['practice'], shelved());
    expect(player.labels).toEqual(['Choose words to learn...', 'Home']);
    await sit(await player.choose('Choose', 'Pets', 'Start'));
    const again = await launch(practisePets, on(1, player));
    expect(again.screen.step.headline).toBe('Come back in 7 days for 3 words.');
    expect(wordsOf(await again.choose('Start'))).toHaveLength(3);
  });

  test('left in mid-word goes on from there, by Continue or by Practice', async () => {
    const player = await (await launch(practisePets, shelved())).press('tab r x');
    for (const again of [
      await (await launch([], on(0, player))).choose('Continue'),
      await launch(practisePets, on(0, player)),
    ])
      expect(again.view).toMatchObject({board: '__rr_', lives: 6});
    const last = await (await launch(practisePets, on(0, player))).press('p e o');
    expect(storeIn(last.folder).keptOf('')).toEqual([]);
  });

  test('plays on a pipe, where empty lines go on and then quit', async () => {
    const {stdout} = await plainGame(
      practisePets,
      ['perro', '', 'g', 'gato', '', '/giveup', '', '', 'unread'],
      shelved(),
    );
    expect(answersIn(stdout)).toEqual(['perro', 'gato', 'ratón']);
    expect(stdout).toMatch(/Word: gato, Clue: cat, How: worked out, Comes back: in 2 days/);
    expect(
      stdout
        .split('Summary - Pets')
        .at(-1)
        .match(/What next/g),
    ).toHaveLength(1);
  });
});

describe('the other way round', () => {
  test('asks for the clue, with a schedule of its own', async () => {
    const player = await sit(await launch(practisePets, shelved()));
    const turned = await launch([...practisePets, '--reverse'], on(0, player));
    expect([turned.answer, turned.view.clue]).toEqual(['dog', 'perro']);
    await sit(turned, ['cat']);
    const next = await (await launch([], on(1, player))).choose('Practice (1 due)');
    expect(next.labels.slice(0, 2)).toEqual(['Start (3 ahead of time)', 'The other way round (1 due)']);
    expect(wordsOf(await next.press('enter'))).toEqual(['cat']);
  });

  test("has the pad of the clues' language", async () => {
    const player = await launch(['practice', '--learn', 'pl', '--from', 'uk', '--reverse']);
    expect([player.view.alphabet, player.view.clue]).toEqual([
      expect.stringMatching(/^абвгґ/),
      expect.stringMatching(/^\p{sc=Latn}/u),
    ]);
    const {answer} = player;
    const next = await launch(['practice', '--reverse'], on(1, await forget(player)));
    expect([next.answer, next.view.alphabet]).toEqual([answer, player.view.alphabet]);
  });

  test('says why a list without clues cannot be', async () => {
    const {screen} = await launch(['practice', listOf(['otter']), '--reverse']);
    expect(screen.step.problem).toMatch('no clues');
  });
});

describe('a word from another mode', () => {
  test('follows its list: a new clue shows, and a word that is taken out leaves', async () => {
    const player = await sit(await launch(practisePets, shelved()), ['perro', 'gato']);
    writeFileSync(join(player.folder, 'subjects/pets.csv'), 'word,clue\nperro,hound\nratón,mouse\n');
    const next = await launch(['practice'], on(1, player));
    expect([wordsOf(next), next.view.clue]).toEqual([['perro'], 'hound']);
  });

  test.for([
    [['Straße', 'øl'], [], /zßø$/],
    [['año'], ['--letters', 'es'], /mnño/],
  ])('keeps the pad of the list %j %j', async ([words, flags, pad]) => {
    const player = await (await launch([...roundOn(words), ...flags])).giveUp();
    expect((await launch(['--subject', 'practice'], on(1, player))).view.alphabet).toMatch(pad);
  });

  test('keeps its language and subject, which the header names and the solver knows', async () => {
    const known = (player) => knowledgeFor(player.state.context.content, roundOf(player)).groupsOf(6)[0];
    const english = await (await launch(['--subject', 'animals', '--difficulty', 'easy'])).giveUp();
    for (const day of [1, 2]) {
      const player = await launch(['practice', '--language', 'es'], on(day, english));
      expect(titleOf(player)).toBe('Práctica 1/1 - Animales (English)');
      expect(roundOf(player)).toMatchObject({subject: 'animals', language: 'en'});
      expect(known(player)).toEqual(known(english));
      await forget(player);
    }
  });

  test('stays text, whatever the history holds', async () => {
    const folder = folderWith(
      {won: false, answer: 'a\x1b[2Jb'},
      {won: false, answer: 'xebec', clue: 'x\x1b[2Jy'},
    );
    const player = await launch(['practice'], {folder});
    expect([wordsOf(player), player.view.clue, roundOf(player).subject]).toEqual([['xebec'], 'xy', 'food']);
  });
});

describe("an earlier release's pile", () => {
  test('is due at once, and each word can be won from its pad', async () => {
    const pads = {famous: 'famous', cœur: 'cour', Straße: 'straße', husky: 'husky'};
    const player = await launch(['--subject', 'practice'], {folder: folderFrom('data-1.0')});
    expect(wordsOf(player)).toEqual(Object.keys(pads));
    for (const [answer, keys] of Object.entries(pads)) {
      if (player.screen.name === 'solve') await player.press('tab');
      expect((await player.press([...keys])).view).toMatchObject({status: 'won', lives: 7, board: answer});
      await player.press('enter');
    }
    expect((await player.choose('Home')).labels).toContain('Practice');
  });

  test('keeps the Spanish pad', async () => {
    const {view} = await launch(['practice'], {folder: folderFrom('data-1.1'), isInteractive: false});
    expect([view.board, view.alphabet]).toEqual(['__ ___', 'abcdefghijklmnñopqrstuvwxyz']);
  });

  test('leaves a kept round and a kept lesson that both still open, and count for their words', async () => {
    const folder = folderFrom('data-1.1-pile');
    const titles = [];
    for (const row of ['Continue', 'Continue']) {
      const player = await (await launch([], {folder})).choose(row);
      expect(player.view.board).toMatch(/^_+e_$/);
      titles.push(titleOf(player));
      await player.win();
    }
    expect(titles.sort()).toEqual(['Practice - Easy', 'Word 1 of 2 - Practice']);
    expect((await launch([], {folder})).labels).toContain('Practice (1 due)');
  });
});

test('a sitting that this version kept goes on', async () => {
  const player = await (await launch([], {folder: folderFrom('kept-practice-v1')})).choose('Continue');
  expect([titleOf(player), player.view.board]).toEqual(['Practice 2 of 3 - Pets, reversed', '_a_']);
  expect(
    rowsOf(await sit(await (await player.win()).press('enter'))).map(([word, , how]) => `${word} ${how}`),
  ).toEqual(['dog from memory', 'cat worked out', 'mouse from memory']);
});
