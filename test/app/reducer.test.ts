import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {subjectTallies} from '../../source/progress/totals.ts';
import {confinedTo, launch, playing} from '../support/player.ts';
import {scratchFolder} from '../support/scratch.ts';
import {banana, roundOn} from '../support/words.ts';

describe('menus', () => {
  test.for([
    ['enter', 'subjects'],
    ['enter enter', 'difficulty'],
    ['enter enter enter', 'game'],
    ['enter enter escape', 'subjects'],
    ['enter escape', 'intro'],
  ])('%s leads to the %s screen', async ([keys, name]) => {
    expect((await playing([], keys)).screen.name).toBe(name);
  });

  test('Enter on every default leads to a Normal game', async () => {
    expect((await playing([], 'enter enter enter')).view.lives).toBe(7);
  });

  test('a flag answers its menu', async () => {
    expect((await playing(['--subject', 'dictionary'], 'enter')).screen.name).toBe('difficulty');
    expect((await playing(['--difficulty', 'hard'], 'enter enter')).view.lives).toBe(5);
  });

  test('--difficulty still answers after a round', async () => {
    const player = await (await launch(roundOn([banana], 'hard'))).giveUp();
    expect((await player.press('escape enter')).view.lives).toBe(5);
  });

  test('subjects move by row and by column, and wrap', async () => {
    const subjectRows = 6;
    const cursorAfter = async (keys) => (await playing([], `enter ${keys}`)).screen.cursor;
    const last = (await playing([], 'enter')).labels.length - 1;
    expect(await cursorAfter('down')).toBe(1);
    expect(await cursorAfter('right')).toBe(subjectRows);
    expect(await cursorAfter('up')).toBe(last);
    expect(await cursorAfter('up right')).toBe(last % subjectRows);
    // The last column is shorter than the others.
    expect(await cursorAfter(`${'down '.repeat(subjectRows - 1)}left`)).toBe(last);
  });
});

describe('the game', () => {
  const viewAfter = async (keys) => (await playing(roundOn([banana]), keys)).view;

  test('Enter guesses only once an arrow has shown the cursor', async () => {
    expect((await viewAfter('enter')).pad).not.toContain('*');
    expect((await viewAfter('left enter down enter')).board).toBe('_anana');
  });

  test('cancelling an answer is free, and letters in the menu are no guesses', async () => {
    expect(await viewAfter('tab z =zzzzzz escape escape z escape')).toMatchObject({lives: 7, missed: []});
  });

  test('letters typed after the end do nothing', async () => {
    const player = await playing(roundOn([banana]), 'b a n');
    const ended = player.state;
    expect((await player.press('q n x')).state).toBe(ended);
  });

  test.for(['some text', 'zzzzz'])('the paste "%s" is no guess', async (text) => {
    expect(await viewAfter([text])).toMatchObject({lives: 7, missed: []});
  });
});

const anyKey = fc.oneof(
  {weight: 6, arbitrary: fc.constantFrom(...'up down left right enter enter enter escape tab'.split(' '))},
  {weight: 6, arbitrary: fc.constantFrom(...'abcdefghijklmnopqrstuvwxyzÉß?1')},
  {
    weight: 2,
    arbitrary: fc.constantFrom('=', '=sea horse', '=1234', `=${'long '.repeat(16)}`, 'pasted text'),
  },
);

test('any keys, through every screen, keep lives, status and totals consistent', async () => {
  const seen = new Set();
  const rows = (await launch()).labels.filter((label) => label !== 'Quit');
  const keys = fc.array(anyKey, {minLength: 60, maxLength: 90});
  const change = confinedTo(scratchFolder({'week.txt': 'ox\nelk\n', 'empty.txt': '\n'}));
  for (const row of rows) {
    const property = fc.asyncProperty(keys, async (typed) => {
      const player = await (await launch(['--seed', '1', '--lives', '2'], {change})).choose(row);
      for (const key of typed) {
        if (player.state.quitting) return;
        await player.press([key]);
        const {screen, progress} = player;
        seen.add(screen.name);
        if ('cursor' in screen) expect(player.labels[screen.cursor]).toBeTypeOf('string');
        const tallies = subjectTallies(progress, player.state.context.content.say);
        expect(tallies.reduce((sum, {played}) => sum + played, 0)).toBe(progress.played);
        if (!screen.step?.round) continue;
        const {lives, maxLives, status} = player.view;
        expect(lives >= 0 && lives <= maxLives).toBe(true);
        expect(status === 'lost').toBe(lives === 0);
        expect(status === 'playing').toBe(['game', 'solve', 'pause'].includes(screen.name));
      }
    });
    await fc.assert(property, {numRuns: 2, endOnFailure: true});
  }
  expect([...seen].sort().join(' ')).toBe(
    'difficulty game help intro menu pause question result review solve stats subjects',
  );
});
