import {keyOf} from './letters.ts';
import {riskOf, weightOf} from './lookahead.ts';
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

/** Looking further than this gains nothing measurable. */
const lookahead = {words: 100, letters: 5, leastWeight: 0.02} as const;

/** For games on the letters a to z. A phrase is taken word by word. */
export function advise(view: View, vocabulary: Vocabulary): Advice {
  const unplayed = unplayedLetters(view);
  const words = view.cells
    .map((cell) => (cell === null ? '_' : (keyOf(cell) ?? ' ')))
    .join('')
    .split(' ')
    .filter((pattern) => pattern.includes('_'))
    .map((pattern) => {
      const fits = new RegExp(pattern.replaceAll('_', `[${unplayed.join('')}]`));
      const known = vocabulary(pattern.length).filter(({word}) => fits.test(word));
      const bySpelling = chancesBySpelling(pattern, unplayed, vocabulary(pattern.length));
      return {known, total: weightOf(known) + unknownWeight, bySpelling};
    });
  const chances = unplayed.map((letter, index): [string, number] => {
    const absent = words.map(
      ({known, total, bySpelling}) =>
        1 - (weightOf(known, letter) + unknownWeight * (bySpelling[index] ?? 0)) / total,
    );
    return [letter, 1 - absent.reduce((product, chance) => product * chance, 1)];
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
  const words =
    fitting.length === 1 ? fitting.flat().filter(({weight}) => weight > lookahead.leastWeight) : [];
  if (words.length < 3 || words.length > lookahead.words) return unplayed[0] ?? '';
  const risks = unplayed.slice(0, lookahead.letters).map((letter) => riskOf(words, letter, unplayed, misses));
  const least = Math.min(...risks);
  // Sums taken in another order differ in their last digits; the likelier letter wins a tie.
  return unplayed[risks.findIndex((risk) => risk < least + 1e-9)] ?? '';
}
