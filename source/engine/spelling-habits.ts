import type {KnownWord} from './vocabulary.ts';

/** Letters per thousand in English words, a to z. */
const frequencies = [
  78, 20, 40, 38, 110, 14, 30, 23, 86, 2, 10, 53, 27, 72, 61, 28, 2, 73, 87, 67, 33, 10, 9, 3, 16, 4,
];

/** Stands for the start or the end of a word, after the 26 letters. */
const edge = 26;

const indexOf = (letter: string | undefined): number =>
  letter === undefined ? edge : letter.charCodeAt(0) - 97;

const frequencyOf = (index: number): number => frequencies[index] ?? 130;

const tables = new WeakMap<readonly KnownWord[], Float64Array>();

/** How often each letter follows each other. Chance alone seeds the count, so that no pair is ruled out. */
function pairsIn(words: readonly KnownWord[]): Float64Array {
  let pairs = tables.get(words);
  if (pairs) return pairs;
  pairs = Float64Array.from(
    {length: 27 * 27},
    (_, pair) => (frequencyOf(Math.floor(pair / 27)) * frequencyOf(pair % 27)) / 1000,
  );
  for (const {word} of words) {
    for (let at = 0; at <= word.length; at++) {
      const pair = 27 * indexOf(word[at - 1]) + indexOf(word[at]);
      pairs[pair] = (pairs[pair] ?? 0) + 1;
    }
  }
  tables.set(words, pairs);
  return pairs;
}

/** For a word that may be unknown: the chance of each unplayed letter, from what stands beside each blank. */
export function chancesBySpelling(
  pattern: string,
  unplayed: readonly string[],
  words: readonly KnownWord[],
): number[] {
  const pairs = pairsIn(words);
  const count = (first: number, second: number): number => pairs[27 * first + second] ?? 0;
  let absent = unplayed.map(() => 1);
  for (let at = pattern.indexOf('_'); at >= 0; at = pattern.indexOf('_', at + 1)) {
    const [left, right] = [pattern[at - 1], pattern[at + 1]];
    const odds = unplayed.map(indexOf).map((letter) => {
      const afterLeft = left === '_' ? frequencyOf(letter) : count(indexOf(left), letter);
      return afterLeft * (right === '_' ? 1 : count(letter, indexOf(right)) / frequencyOf(letter));
    });
    const total = odds.reduce((sum, value) => sum + value, 0);
    absent = absent.map((chance, index) => chance * (1 - (odds[index] ?? 0) / total));
  }
  return absent.map((chance) => 1 - chance);
}
