import {fogBank, stretched} from './fog.ts';
import {keyOf} from './letters.ts';
import type {View} from './view.ts';
import type {KnownWord, Vocabulary} from './vocabulary.ts';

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

/** A bit for each letter. Two letters may share a bit, so a mask can rule a word out but cannot prove that it fits. */
function maskOf(letters: string): number {
  let mask = 0;
  for (let at = 0; at < letters.length; at++) mask |= 1 << (letters.charCodeAt(at) % 32);
  return mask;
}

const masksOfWords = new WeakMap<readonly KnownWord[], Int32Array>();

/** The words that have every letter that shows, and no other letter that was played. Most words fail this quick test. */
function shortlist(words: readonly KnownWord[], shown: string, unplayed: string): readonly KnownWord[] {
  const masks = masksOfWords.get(words) ?? new Int32Array(words.map(({word}) => maskOf(word)));
  masksOfWords.set(words, masks);
  const wanted = maskOf(shown);
  const settled = wanted | ~maskOf(unplayed);
  const found: KnownWord[] = [];
  for (let index = 0; index < masks.length; index++) {
    const known = ((masks[index] ?? 0) & settled) === wanted && words[index];
    if (known) found.push(known);
  }
  return found;
}

/** The known words that have the pattern's letters in place, and an unplayed letter in each blank. */
export function wordsFitting(
  pattern: Pattern,
  unplayed: readonly string[],
  vocabulary: Vocabulary,
): KnownWord[] {
  const codes = pattern.map((key) => key?.charCodeAt(0) ?? 0);
  const isUnplayed: boolean[] = [];
  for (const letter of unplayed) isUnplayed[letter.charCodeAt(0)] = true;
  const words = shortlist(vocabulary.wordsOf(pattern.length), pattern.join(''), unplayed.join(''));
  return words.filter(({word}) => {
    for (let at = 0; at < codes.length; at++) {
      const code = word.charCodeAt(at);
      if (codes[at] ? code !== codes[at] : !isUnplayed[code]) return false;
    }
    return true;
  });
}
