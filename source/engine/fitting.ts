import {fogBank, stretched} from './fog.ts';
import {keyOf} from './letters.ts';
import type {View} from './view.ts';
import type {Group, KnownWord, Vocabulary} from './vocabulary.ts';

/** The keys of one word of the board, with null for each hidden letter. */
export type Pattern = ReadonlyArray<string | null>;

/** In fog the solver thinks of words up to this long, and spells for one of the usual length. */
const foggedLengths = {longest: 12, usual: 7} as const;

/**
 * The words of the board that still have a blank, each as the patterns that it may have: one, or in fog several, the
 * likeliest first. A note, or whatever has no key, ends a word.
 */
export function patternsOf(view: View): Array<readonly [Pattern, ...Pattern[]]> {
  const patterns: Array<Array<string | null>> = [[]];
  for (const [index, cell] of (view.isFogged ? view.cells.slice(0, -fogBank.length) : view.cells).entries()) {
    const key = cell === null || view.isNote[index] ? null : keyOf(cell, view);
    if (cell !== null && key === null) patterns.push([]);
    else patterns.at(-1)?.push(key);
  }
  const fogged = view.isFogged ? patterns.pop() : undefined;
  const clear = patterns.filter((pattern) => pattern.includes(null)).map((pattern) => [pattern] as const);
  if (!fogged) return clear;
  const usual = stretched(fogged, Math.max(foggedLengths.usual, fogged.length + 1));
  const others = Array.from({length: foggedLengths.longest + 1}, (_, length) =>
    stretched(fogged, length),
  ).filter(({length}, wanted) => length === wanted && length !== usual.length);
  return [...clear, [usual, ...others]];
}

/** The known words that have the pattern's letters in place, and an unplayed letter in each blank. */
export function wordsFitting(
  pattern: Pattern,
  unplayed: readonly string[],
  vocabulary: Vocabulary,
): KnownWord[] {
  // Par is often worked out only once, and then a regular expression is far quicker than a loop that is not yet compiled.
  const blank = `[${unplayed.join('').replace(/\P{L}/gu, '')}]`;
  const fits = new RegExp(pattern.map((key) => key ?? blank).join(''), 'g');
  const fittingIn = ({words, weight}: Group): KnownWord[] =>
    words.match(fits)?.map((word) => ({word, weight})) ?? [];
  return ([] as KnownWord[]).concat(...vocabulary.groupsOf(pattern.length).map(fittingIn));
}
