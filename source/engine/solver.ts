import {getOrCreate} from './collections.ts';
import {patternsOf, wordsFitting} from './fitting.ts';
import {riskOf, weightOf, weightsWith} from './lookahead.ts';
import {chancesBySpelling} from './spelling-habits.ts';
import {unplayedLetters, type View} from './view.ts';
import type {KnownWord, Vocabulary} from './vocabulary.ts';

export type Advice = {
  /** For each unfinished word of the board, the known words that fit it. */
  readonly fitting: ReadonlyArray<readonly KnownWord[]>;
  /** For each unplayed letter, the chance that it is in the answer; the likeliest first. */
  readonly chances: ReadonlyMap<string, number>;
  readonly misses: number;
};

/** The weight of the answer being a word that the solver does not know. */
const unknownWeight = 0.001;

/**
 * The solver looks ahead once at most this many words fit, rare ones aside, and tries this many of the likeliest
 * letters. Looking further gains nothing measurable.
 */
const lookahead = {words: 100, letters: 5, leastWeight: 0.02} as const;

/** The chance of each letter. Each word of a phrase is judged separately. */
export function advise(view: View, vocabulary: Vocabulary): Advice {
  const unplayed = unplayedLetters(view);
  const words = patternsOf(view).map(([pattern, ...others]) => {
    const known = wordsFitting(pattern, unplayed, vocabulary).concat(
      ...others.map((other) => wordsFitting(other, unplayed, vocabulary)),
    );
    const total = weightOf(known) + unknownWeight;
    const bySpelling = chancesBySpelling(pattern, unplayed, vocabulary);
    const chances = weightsWith(known, unplayed).map(
      (weight, index) => (weight + unknownWeight * (bySpelling[index] ?? 0)) / total,
    );
    return {known, chances};
  });
  const chances = unplayed.map((letter, index): [string, number] => {
    const absent = words.reduce((product, word) => product * (1 - (word.chances[index] ?? 0)), 1);
    return [letter, 1 - absent];
  });
  return {
    fitting: words.map(({known}) => known),
    chances: new Map(chances.sort((a, b) => b[1] - a[1])),
    misses: view.missed.length,
  };
}

/** The likeliest letter; or, with few words left, the likely one that best tells them apart. */
export function bestLetter({fitting, chances, misses}: Advice): string {
  const unplayed = [...chances.keys()];
  const [lastWord = []] = fitting.length === 1 ? fitting : [];
  const words = lastWord.filter(({weight}) => weight > lookahead.leastWeight);
  if (words.length < 3 || words.length > lookahead.words) return unplayed[0] ?? '';
  const risks = unplayed.slice(0, lookahead.letters).map((letter) => riskOf(words, letter, unplayed, misses));
  const least = Math.min(...risks);
  // Equal risks can differ by a rounding error. In a tie, the likelier letter wins.
  return unplayed[risks.findIndex((risk) => risk < least + 1e-9)] ?? '';
}

const choices = new WeakMap<Vocabulary, Map<string, string>>();

/** The solver's move. It is remembered for each position, as the costly first moves are the same in many games. */
export function solverLetter(view: View, vocabulary: Vocabulary): string {
  const remembered = getOrCreate(choices, vocabulary, () => new Map());
  const position = JSON.stringify([view.cells, view.pad, view.missed.length, view.language]);
  return getOrCreate(remembered, position, () => bestLetter(advise(view, vocabulary)));
}
