import type {KnownWord} from './vocabulary.ts';

/** The solver first avoids losing a game of this many lives, and then plays for the fewest misses. */
const lives = 6;
/** What any other miss costs, where losing costs 1. */
const missCost = 0.03;

// Both are indexed by a letter's code, and are reused because a Map here makes the solver several times slower.
const sums = new Float64Array(2 ** 16);
const lastCountedIn = new Int32Array(2 ** 16);

export function weightOf(words: readonly KnownWord[]): number {
  return words.reduce((sum, {weight}) => sum + weight, 0);
}

function addToSums({word, weight}: KnownWord, index: number): void {
  for (let at = 0; at < word.length; at++) {
    const code = word.charCodeAt(at);
    if (lastCountedIn[code] !== index) sums[code] = (sums[code] ?? 0) + weight;
    lastCountedIn[code] = index;
  }
}

function clearSum(letter: string): void {
  sums[letter.charCodeAt(0)] = 0;
  lastCountedIn[letter.charCodeAt(0)] = -1;
}

/** For each of the letters, the weight of the words that hold it. Before it is compiled, `for…of` is far slower. */
export function weightsWith(words: readonly KnownWord[], letters: readonly string[]): number[] {
  letters.forEach(clearSum);
  words.forEach(addToSums);
  return letters.map((letter) => sums[letter.charCodeAt(0)] ?? 0);
}

/** Groups the words by the places where the letter would show. Group 0 holds those for which it is a miss. */
function familiesOf(words: readonly KnownWord[], letter: string): Map<number, KnownWord[]> {
  const families = new Map<number, KnownWord[]>();
  const code = letter.charCodeAt(0);
  for (const known of words) {
    let places = 0;
    for (let at = 0; at < known.word.length; at++) if (known.word.charCodeAt(at) === code) places |= 1 << at;
    const family = families.get(places);
    if (family) family.push(known);
    else families.set(places, [known]);
  }
  return families;
}

/** Undefined if the words hold none of the letters. */
function likeliest(words: readonly KnownWord[], unplayed: readonly string[]): string | undefined {
  const weights = weightsWith(words, unplayed);
  let best = 0;
  for (let index = 1; index < weights.length; index++) {
    if ((weights[index] ?? 0) > (weights[best] ?? 0)) best = index;
  }
  return weights[best] ? unplayed[best] : undefined;
}

/** What playing a letter costs over all the words, if the likeliest letter is played ever after. */
export function riskOf(
  words: readonly KnownWord[],
  letter: string,
  unplayed: readonly string[],
  misses: number,
): number {
  const rest = unplayed.filter((other) => other !== letter);
  let risk = 0;
  for (const [places, family] of familiesOf(words, letter)) {
    const isMiss = places === 0;
    if (isMiss) risk += weightOf(family) * (misses + 1 === lives ? 1 : missCost);
    const next = family.length > 1 ? likeliest(family, rest) : undefined;
    if (next !== undefined) risk += riskOf(family, next, rest, misses + Number(isMiss));
  }
  return risk;
}
