import {getOrCreate, total} from './collections.ts';
import type {Pattern} from './fitting.ts';
import {type Group, type Vocabulary, wordEnd} from './vocabulary.ts';

/** A key that the vocabulary lacks counts as this many in a thousand letters, so that it is played last. */
const leastFrequency = 0.5;

/** Habits are learned from about this many words of a length, evenly spaced, which keeps the first par quick. */
const sampleSize = 1500;

/**
 * Which letters tend to follow which. Letters are numbered: 0 is the edge of a word, and the last number is any
 * unknown letter.
 */
type Habits = {
  readonly numberOf: (letter: string) => number;
  readonly frequencies: readonly number[];
  /** How often one letter is followed by another, at `first * frequencies.length + second`. */
  readonly pairs: Float64Array;
};

const learned = new WeakMap<readonly Group[], Habits>();

function learn(groups: readonly Group[], vocabulary: Vocabulary): Habits {
  const letters = [...new Set([wordEnd, ...vocabulary.frequencies.keys()])];
  const numbers = new Uint16Array(2 ** 16).fill(letters.length);
  for (const [number, letter] of letters.entries()) numbers[letter.charCodeAt(0)] = number;
  const frequencies = [...letters.map((letter) => vocabulary.frequencies.get(letter) ?? 1), leastFrequency];
  const size = frequencies.length;
  // Each pair starts at what chance alone would give in a thousand letters, so that none is ruled out.
  const pairs = new Float64Array(
    frequencies.flatMap((one) => frequencies.map((other) => (one * other) / 1000)),
  );
  const words =
    groups
      .map(({words}) => words)
      .join(' ')
      .match(/\S+/g) ?? [];
  const stride = Math.ceil(words.length / sampleSize);
  for (let index = 0; index < words.length; index += stride) {
    const word = words[index] ?? '';
    let previous = 0;
    for (let at = 0; at <= word.length; at++) {
      const next = at < word.length ? (numbers[word.charCodeAt(at)] ?? 0) : 0;
      pairs[previous * size + next] = (pairs[previous * size + next] ?? 0) + 1;
      previous = next;
    }
  }
  return {numberOf: (letter) => numbers[letter.charCodeAt(0)] ?? 0, frequencies, pairs};
}

/** For a word that may be unknown: the chance of each unplayed letter, from what stands beside each blank. */
export function chancesBySpelling(
  pattern: Pattern,
  unplayed: readonly string[],
  vocabulary: Vocabulary,
): number[] {
  const groups = vocabulary.groupsOf(pattern.length);
  const {numberOf, frequencies, pairs} = getOrCreate(learned, groups, () => learn(groups, vocabulary));
  const count = (first: number, second: number): number => pairs[first * frequencies.length + second] ?? 0;
  const neighborAt = (at: number): number | null =>
    pattern[at] === null ? null : numberOf(pattern[at] ?? wordEnd);
  const letters = unplayed.map(numberOf);
  let absent = letters.map(() => 1);
  for (const [at, cell] of pattern.entries()) {
    if (cell !== null) continue;
    const [left, right] = [neighborAt(at - 1), neighborAt(at + 1)];
    const odds = letters.map((letter) => {
      const frequency = frequencies[letter] ?? leastFrequency;
      const afterLeft = left === null ? frequency : count(left, letter);
      return right === null ? afterLeft : (afterLeft * count(letter, right)) / frequency;
    });
    const sum = total(odds);
    absent = absent.map((chance, index) => chance * (1 - (odds[index] ?? 0) / sum));
  }
  return absent.map((chance) => 1 - chance);
}
