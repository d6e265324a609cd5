import {keyOf, labelOf} from '../engine/letters.ts';
import {boardWords, type View} from '../engine/view.ts';
import type {ReviewRow} from '../state/coaching.ts';
import {livesText} from '../state/story.ts';

/** Screen readers skip most punctuation unless it is spelled out. */
const signs: Readonly<Record<string, string>> = {
  "'": 'apostrophe',
  '’': 'apostrophe',
  '-': 'hyphen',
  ',': 'comma',
  '.': 'period',
  '!': 'exclamation mark',
  '?': 'question mark',
  ':': 'colon',
  ';': 'semicolon',
  '&': 'ampersand',
  '/': 'slash',
  '"': 'quote',
  '(': 'open bracket',
  ')': 'close bracket',
  _: 'underscore',
};

function sayCell(cell: string | null): string {
  if (cell === null) return 'blank';
  return keyOf(cell) === null ? (signs[cell] ?? cell) : labelOf(cell.toLowerCase());
}

export function sayBoard(view: View): string[] {
  const words = boardWords(view).map((word) => word.map(sayCell));
  return words.map(
    (word, index) => `Word${words.length > 1 ? ` ${index + 1} of ${words.length}` : ''}: ${word.join(', ')}.`,
  );
}

export function sayStanding({lives, missed}: View): string {
  return `${livesText(lives)} left.${missed.length > 0 ? ` Missed: ${missed.map(labelOf).join(', ')}.` : ''}`;
}

export function sayReview({move, result, fitting, chance, best, bestChance, held}: ReviewRow): string {
  return [
    `${move} ${result}.`,
    `Words that fitted: ${fitting}.`,
    ...(chance ? [`Chance: ${chance}.`] : []),
    `Best letter: ${best}, ${bestChance}.`,
    ...(held ? [`The kraken kept ${held[1]} of ${held[0]} words.`] : []),
  ].join(' ');
}
