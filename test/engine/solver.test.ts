import {expect, test} from 'vitest';
import {parOf} from '../../source/engine/review.ts';
import {advise, bestLetter} from '../../source/engine/solver.ts';
import {viewOf} from '../../source/engine/view.ts';
import {readVocabulary} from '../../source/engine/vocabulary.ts';
import {hasReview, parTexts, reviewRows} from '../../source/state/coaching.ts';
import {after, gameOf} from '../support/games.ts';
import {shipped} from '../support/words.ts';

const few = readVocabulary('# 10\ncat\ncot\ncut\ndog\nfish\n');
const adviceOn = (word, moves, vocabulary = few) => advise(viewOf(after(gameOf(word), moves)), vocabulary);

test('counts the words that fit the board and the misses', () => {
  expect(adviceOn('cat', '').fitting[0]).toHaveLength(4);
  expect(adviceOn('cat', 'co').fitting[0].map(({word}) => word)).toEqual(['cat', 'cut']);
  expect(adviceOn('cat', '').chances.get('c')).toBeCloseTo(0.75, 2);
});

test('takes a phrase word by word', () => {
  expect(adviceOn('cat-fish', 'c').fitting.map(({length}) => length)).toEqual([3, 1]);
});

test('falls back on letter frequencies for a word that it does not know', () => {
  expect(bestLetter(adviceOn('Zanzibar', ''))).toBe('e');
  // Only j, q and x are rarer than z: 23 letters played, 6 of them hits.
  expect(parOf(gameOf('Zanzibar').setup, few)).toBe(17);
});

test('gives the same advice for any answer behind the same view', () => {
  const vocabulary = shipped.vocabulary();
  expect(adviceOn('tiger', 'ez', vocabulary)).toEqual(adviceOn('baker', 'ez', vocabulary));
});

test('wins at least 90% of the dictionary at six lives', () => {
  const words = shipped.dictionary.pool('all');
  const won = words.filter((entry) => parOf(gameOf(entry).setup, shipped.vocabulary()) < 6);
  expect(won.length / words.length).toBeGreaterThanOrEqual(0.9);
}, 600_000);

test('the review gives counts, chances and letters', () => {
  const game = after(gameOf('cut'), ['d', 'c', '=cut']);
  expect(reviewRows(game, few)).toMatchObject([
    {move: 'D', result: 'miss', fitting: 4, chance: '25%', held: null},
    {move: 'C', result: 'hit', fitting: 3, chance: '99%'},
    {move: 'Solve', result: 'right', fitting: 3, chance: ''},
  ]);
  expect(parTexts(after(gameOf('fish'), 'zfish'), few)).toEqual(['Your misses: 1', 'Par: 0']);
});

test('the review shows a dodge', () => {
  const [row] = reviewRows(after(gameOf(['dog', 'cat', 'cot', 'cut']), 'd'), few);
  expect(row).toMatchObject({result: 'dodged', held: [4, 3]});
});

test('other alphabets get no review', () => {
  expect(['café', 'γάτα', 'Straße'].map((word) => hasReview(gameOf(word)))).toEqual([true, false, false]);
});
