import {cpSync, existsSync, readdirSync, rmSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {historyIn} from '../support/command.ts';
import {launch} from '../support/player.ts';
import {scratchFolder} from '../support/scratch.ts';
import {fittingFrame} from '../support/screens.tsx';
import {banana, listOf} from '../support/words.ts';

const three = ['cat', 'dog', banana];

const manyWords = (count) =>
  Array.from({length: count}, (_, n) => `word${`${n}`.replace(/\d/g, (digit) => 'abcdefghij'[digit])}`);

const lessonOn = (words, flags = [], machine = {}) => launch(['lesson', listOf(words), ...flags], machine);

function headerOf({state: {context}, screen: {step}}) {
  return step.mode.header(context, step.state, step.round);
}

const rowsOf = (player) => player.screen.step.table.rows.map(({cells}) => cells.join(' '));

const scoresOf = (player) =>
  headerOf(player)
    .scores.map(({name, points, hasTurn}) => `${hasTurn ? '>' : ''}${name} ${points}`)
    .join(', ');

/** Plays to the summary, losing the words named, and gives the answers in the order that they came. */
async function playThrough(player, lost = []) {
  const answers = [];
  while (player.screen.name === 'game') {
    answers.push(player.answer);
    await (lost.includes(player.answer) ? player.giveUp() : player.win());
    await player.press('enter');
  }
  return answers;
}

describe('a lesson', () => {
  test('deals each word once, in an order that a seed fixes', async () => {
    const words = manyWords(12);
    const orderFor = async (seed) => playThrough(await lessonOn(words, ['--seed', seed]));
    const order = await orderFor('1');
    expect(order.toSorted()).toEqual(words.toSorted());
    expect(order).not.toEqual(words);
    expect(await orderFor('1')).toEqual(order);
    expect(await orderFor('2')).not.toEqual(order);
  });

  test('takes the first words with --in-order and --rounds, and never more than there are', async () => {
    expect(await playThrough(await lessonOn(three, ['--in-order', '--rounds', '2']))).toEqual(['cat', 'dog']);
    expect(headerOf(await lessonOn(three, ['--rounds', '9'])).title).toBe('Word 1 of 3 - List');
  });

  test("has Normal's lives and shows the clue, which flags change and settings do not", async () => {
    const folder = scratchFolder({'settings.json': '{"version":1,"hints":"never"}'});
    expect((await lessonOn([banana], [], {folder})).view).toMatchObject({lives: 7, clue: banana.clue});
    const strict = await lessonOn([banana], ['--lives', '3', '--hints', 'late']);
    expect(strict.view).toMatchObject({lives: 3, clue: null});
    expect((await lessonOn([banana], ['--difficulty', 'classic'])).view).toMatchObject({
      lives: 6,
      clue: null,
    });
  });

  test('ends on a summary, then tries the lost words until none is left', async () => {
    const player = await lessonOn(three, ['--in-order']);
    await player.press('z q');
    await playThrough(player, ['dog', 'banana']);
    expect(player.screen.step.headline).toBe('Won 1 of 3 words.');
    expect(rowsOf(player)).toEqual(['cat won 2 0', 'dog lost 0 0', 'banana lost 0 0']);
    expect(await playThrough(await player.press('enter'), ['banana'])).toEqual(['dog', 'banana']);
    expect(await playThrough(await player.choose('Try the lost words again'))).toEqual(['banana']);
    expect(player.labels).toEqual(['Next player', 'Home', 'Quit']);
    const history = historyIn(player.folder);
    expect(history.map(({lesson}) => lesson)).toEqual(Array(6).fill(expect.any(String)));
    expect(new Set(history.map(({lesson}) => lesson)).size).toBe(1);
    expect(player.progress.kept).toEqual([]);
  });

  test('hands the same words to the next pupil, who has a record of their own', async () => {
    const player = await lessonOn(manyWords(40), ['--rounds', '3', '--player', 'Ana']);
    const words = await playThrough(player);
    await player.choose('Next player');
    await player.press('enter');
    await player.type('Ben');
    expect(headerOf(player).title).toBe('Word 1 of 3 - Ben - List');
    expect((await playThrough(player, words)).toSorted()).toEqual(words.toSorted());
    expect(player.progress).toMatchObject({player: 'Ben', played: 3, won: 0});
    expect((await launch(['--player', 'ana'], {folder: player.folder})).progress).toMatchObject({won: 3});
  });

  test('starts from the intro on Enter alone, and asks for no name', async () => {
    const player = await (await launch()).choose('Classroom', 'Lesson', 'Food');
    await player.press('enter enter');
    expect(headerOf(player).title).toBe('Word 1 of 10 - Food');
    expect(player.progress.player).toBe('');
  });

  test('asks for a list when none is named, and then only what the flags leave open', async () => {
    const player = await (await launch(['lesson', '--rounds', '4', '--teams', 'A,B'])).choose('Food');
    expect(headerOf(player).title).toBe('Word 1 of 4 - Food');
    expect(scoresOf(player)).toBe('>A 0, B 0');
  });

  test('shows its place and its summary in the smallest window', async () => {
    const flags = ['--in-order', '--lives', '9', '--teams', 'Owls,Foxes,Bears,Seals'];
    const player = await lessonOn(manyWords(20), flags);
    expect(await fittingFrame(player.state, 40, 12)).toContain('Word 1 of 20');
    await playThrough(player, ['wordb']);
    expect(await fittingFrame(player.state, 40, 12)).toMatch(/worda +won[\s\S]*Try the lost words again/);
  });
});

describe('a lesson that was left', () => {
  async function leftOnSecondWord(flags = []) {
    const args = ['lesson', listOf(three), '--in-order', ...flags];
    const player = await launch(args);
    await player.win();
    await player.press('enter o z');
    return {args, folder: player.folder};
  }

  test('goes on from the same move, even when its list is gone', async () => {
    const {args, folder} = await leftOnSecondWord();
    rmSync(args[1]);
    const player = await (await launch([], {folder})).choose('Continue');
    expect(player.view).toMatchObject({board: '_o_', lives: 6});
    await playThrough(player);
    expect(rowsOf(player)).toEqual(['cat won 0 0', 'dog won 1 0', 'banana won 0 0']);
  });

  test('goes on with the next word when it was left on a result', async () => {
    const {folder} = await (await lessonOn(three, ['--in-order'])).win();
    expect((await (await launch([], {folder})).choose('Continue')).answer).toBe('dog');
  });

  test('is offered to the same player on the same list, and is let go by Start again', async () => {
    const {args, folder} = await leftOnSecondWord();
    expect((await (await launch(args, {folder})).press('enter')).view.board).toBe('_o_');
    const player = await (await launch(args, {folder})).choose('Start again');
    await playThrough(player);
    expect(rowsOf(player)).toHaveLength(3);
    expect(player.progress.kept).toEqual([]);
  });

  test.each([
    [['--player', 'Ben'], true],
    [['--teams', 'A,B'], true],
    [['--seed', '1'], true],
    [[], false],
  ])('is not offered with %j (at a terminal: %s)', async (flags, isInteractive) => {
    const {args, folder} = await leftOnSecondWord();
    expect((await launch([...args, ...flags], {folder, isInteractive})).answer).toBe('cat');
  });

  test('writes the words of a long list once, and little on each move', async () => {
    const player = await lessonOn(manyWords(3000));
    const folder = join(player.folder, 'kept', 'unnamed');
    const files = () =>
      readdirSync(folder)
        .map((name) => statSync(join(folder, name)))
        .sort((a, b) => a.size - b.size);
    const [, words] = files();
    await player.win();
    await player.press('enter w');
    expect(files()[0].size).toBeLessThan(1500);
    expect(files()[1]).toMatchObject({ino: words.ino, mtimeMs: words.mtimeMs});
  });

  test('says so when its words have been deleted', async () => {
    const {folder} = await leftOnSecondWord();
    const kept = join(folder, 'kept', 'unnamed');
    rmSync(
      join(
        kept,
        readdirSync(kept).find((name) => name.includes('words')),
      ),
    );
    const player = await (await launch([], {folder})).choose('Continue');
    await player.win();
    await player.press('enter');
    expect(player.state.warning).toContain('no longer kept');
    expect(player.labels).not.toContain('Continue');
  });

  test('opens from the stored format', async () => {
    const folder = scratchFolder();
    cpSync(join(import.meta.dirname, '../fixtures/kept-lesson-v1'), join(folder, 'kept', 'unnamed'), {
      recursive: true,
    });
    const player = await (await launch([], {folder})).choose('Continue');
    expect(headerOf(player).title).toBe('Word 2 of 3 - Week 3');
    expect(scoresOf(player)).toBe('>Owls 6, Foxes 1');
    expect(await playThrough(player)).toEqual(['café', 'banana']);
  });
});

describe('teams', () => {
  const teamsOn = (words, teams = 'Owls,Foxes') => lessonOn(words, ['--in-order', '--teams', teams]);

  test.each([
    ['a hit scores each letter shown, and keeps the turn', 'a', '>Owls 3, Foxes 0'],
    ['a miss passes the turn', 'z n', 'Owls 0, >Foxes 2'],
    ['free slips change nothing', 'a a z z tab =ox enter', 'Owls 3, >Foxes 0'],
    ['a wrong answer passes the turn', 'tab =tomato enter', 'Owls 0, >Foxes 0'],
    ['a hint scores nothing, and passes the turn', '?', 'Owls 0, >Foxes 0'],
    ['the last letter earns the bonus', 'a n z b', 'Owls 5, Foxes 4'],
    ['a right answer scores what was hidden, and the bonus', 'a z tab =banana enter', 'Owls 3, Foxes 6'],
    ['a hint that ends the word earns nobody the bonus', 'a n ?', 'Owls 5, Foxes 0'],
    ['a lost word keeps its points', 'a c d e f g h i', 'Owls 3, Foxes 0'],
  ])('%s', async (_, keys, scores) => {
    expect(scoresOf(await (await teamsOn([banana])).press(keys))).toBe(scores);
  });

  test('take the first turn in rotation, end with a winner, and stay out of the history', async () => {
    const player = await teamsOn(['cat', 'horse', 'dog', 'ox'], 'A,B,C');
    await playThrough(player);
    expect(player.screen.step.scores.map(({points}) => points)).toEqual([11, 8, 6]);
    expect(player.screen.step.headline).toBe('The winner: A!');
    expect(existsSync(join(player.folder, 'history.jsonl'))).toBe(false);
    expect(scoresOf(await player.choose('Play again'))).toBe('>A 0, B 0, C 0');
  });

  test('can tie for the lead', async () => {
    const player = await teamsOn(['cat', 'dog'], 'A,B,C');
    await playThrough(player);
    expect(player.screen.step.headline).toBe('A tie between A and B!');
  });

  test('are picked or named in the menus', async () => {
    const atTeams = async () =>
      (await launch(['--words', listOf(three)])).choose('Classroom', 'Lesson', 'List', 'Teams');
    expect(scoresOf(await (await atTeams()).press('enter'))).toBe('>Owls 0, Foxes 0');
    const player = await (await atTeams()).choose('Other names');
    expect((await player.type('Red, red')).screen.step.problem).toBe('Give two to four different names.');
    const [red, blue] = ['Red', 'Blue'].map((colour) => `The mighty krakens of class 4 ${colour}`);
    expect(scoresOf(await player.type(`${red}, ${blue}`))).toBe(`>${red} 0, ${blue} 0`);
  });
});
