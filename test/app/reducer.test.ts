import {describe, expect, test} from 'vitest';
import {launch, playing} from '../support/player.ts';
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
