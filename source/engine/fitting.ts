import {keyOf} from './letters.ts';
import type {View} from './view.ts';
import type {KnownWord, Vocabulary} from './vocabulary.ts';

/** The keys of one word of the board, with null for each hidden letter. */
export type Pattern = ReadonlyArray<string | null>;

/** The words of the board that still have a blank. A note, or whatever has no key, ends a word. */
export function patternsOf(view: View): Pattern[] {
  const patterns: Array<Array<string | null>> = [[]];
  for (const [index, cell] of view.cells.entries()) {
    const key = cell === null || view.isNote[index] ? null : keyOf(cell, view);
    if (cell !== null && key === null) patterns.push([]);
    else patterns.at(-1)?.push(key);
  }
  return patterns.filter((pattern) => pattern.includes(null));
}

/** A bit for each letter. Two letters may share a bit, so a mask can rule a word out but cannot prove that it fits. */
function maskOf(letters: string): number {
  let mask = 0;
  for (let at = 0; at < letters.length; at++) mask |= 1 << (letters.charCodeAt(at) % 32);
  return mask;
}

const masksOfWords = new WeakMap<readonly KnownWord[], Int32Array>();

/** The known words that have the pattern's letters in place, and an unplayed letter in each blank. */
export function wordsFitting(
  pattern: Pattern,
  unplayed: readonly string[],
  vocabulary: Vocabulary,
): KnownWord[] {
  const words = vocabulary.wordsOf(pattern.length);
  const masks = masksOfWords.get(words) ?? new Int32Array(words.map(({word}) => maskOf(word)));
  masksOfWords.set(words, masks);
  const shown = maskOf(pattern.join(''));
  const settled = shown | ~maskOf(unplayed.join(''));
  const codes = pattern.map((key) => key?.charCodeAt(0) ?? 0);
  const isUnplayed: boolean[] = [];
  for (const letter of unplayed) isUnplayed[letter.charCodeAt(0)] = true;

  const fitting: KnownWord[] = [];
  for (let index = 0; index < masks.length; index++) {
    // Most words fail this quick test: they lack a letter that shows, or have one that missed.
    if (((masks[index] ?? 0) & settled) !== shown) continue;
    const known = words[index];
    if (known && fits(known.word, codes, isUnplayed)) fitting.push(known);
  }
  return fitting;
}

function fits(word: string, codes: readonly number[], isUnplayed: readonly boolean[]): boolean {
  for (let at = 0; at < codes.length; at++) {
    const code = word.charCodeAt(at);
    if (codes[at] ? code !== codes[at] : !isUnplayed[code]) return false;
  }
  return true;
}
