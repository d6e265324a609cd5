import {describe, expect, it} from 'vitest';
import {attempt} from '../../source/engine/game.ts';
import {viewOf} from '../../source/engine/view.ts';
import {decodeMove} from '../../source/progress/records.ts';
import {after, gameOf} from '../support/games.ts';
import {banana} from '../support/words.ts';

const played = (tools, moves, words = banana, rules = {}) =>
  after(gameOf(words, {tools, ...rules}), moves.split(' '));

const seen = (...setup) => viewOf(played(...setup));

describe('a tool', () => {
  it('is used up, one of a kind at a time', () => {
    expect(seen(['lantern', 'net', 'lantern'], '*lantern').tools).toEqual(['net', 'lantern']);
  });

  it.each([
    ['is not in the hold', ['net'], 'a', '*lantern'],
    ['finds the hull whole', ['carpenter'], 'a', '*carpenter'],
    ['finds the clue open', ['spyglass', 'spyglass'], '*spyglass', '*spyglass'],
    ['finds a net out', ['net', 'net'], '*net', '*net'],
    ['finds a line out', ['sounding', 'sounding'], '*sounding', '*sounding'],
  ])('changes nothing when it %s', (_, tools, moves, last) => {
    const before = played(tools, moves);
    const {game, outcome} = attempt(before, decodeMove(last));
    expect(outcome.kind).toBe('tool-idle');
    expect(game).toBe(before);
  });
});

it('shows the clue through a spyglass at no cost', () => {
  expect(seen(['spyglass'], '*spyglass')).toMatchObject({clue: banana.clue, lives: 7});
});

it('lights every place of the first and last hidden letters with a lantern', () => {
  expect(seen(['lantern'], '*lantern', 'tomato')).toMatchObject({board: 'to__to', missed: []});
  expect(seen(['lantern'], 'b *lantern')).toMatchObject({board: 'ba_a_a', lives: 7});
});

it('lets a carpenter repair three lives, up to a whole hull', () => {
  expect(seen(['carpenter'], '*carpenter', banana, {damage: 5}).lives).toBe(5);
  expect(seen(['carpenter'], 'x *carpenter').lives).toBe(7);
});

it('leaves open a clue that came with the last life, once the hull is repaired', () => {
  expect(seen(['carpenter'], 'x *carpenter', banana, {damage: 5})).toMatchObject({
    lives: 4,
    clue: banana.clue,
  });
});

describe('the net', () => {
  it('covers four guesses, right or wrong, whole answers included', () => {
    expect(seen(['net'], '*net x a y =cabana')).toMatchObject({lives: 7, safeGuesses: 0});
    expect(seen(['net'], '*net x a y z q').lives).toBe(6);
  });

  it('is not spent on a slip or a sounding', () => {
    expect(seen(['net', 'sounding'], '*net x x *sounding a b c').safeGuesses).toBe(3);
  });
});

describe('the sounding line', () => {
  it('counts three different letters, and neither shows nor costs anything', () => {
    expect(seen(['sounding'], '*sounding a a x n')).toMatchObject({
      soundings: [{letters: ['a', 'x', 'n'], present: 2}],
      board: '______',
      lives: 7,
    });
  });

  it('makes a letter free once it has ruled it out', () => {
    expect(seen(['sounding'], '*sounding x y z x').lives).toBe(7);
    expect(seen(['sounding'], '*sounding x y a x').lives).toBe(6);
  });
});

describe('against a word that dodges', () => {
  const words = ['hat', 'cot', 'cub', 'cue', 'pig'];
  const left = (game) => game.candidates.map(({answer}) => answer);

  it('a lantern leaves every word that shows the same letters', () => {
    const game = played(['lantern'], '*lantern', [...words, 'cut']);
    expect([viewOf(game).board, left(game)]).toEqual(['c_t', ['cot', 'cut']]);
  });

  it('a sounding is true of every word that is left', () => {
    const game = played(['sounding'], '*sounding t g z', words);
    expect([viewOf(game).soundings[0].present, left(game)]).toEqual([1, ['hat', 'cot', 'pig']]);
  });
});
