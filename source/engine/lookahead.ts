import {bitOf, type KnownWord} from './vocabulary.ts';

/** The solver plays not to lose at this many lives; short of that, for the fewest misses. */
const lives = 6;
const missCost = 0.03;

export function weightOf(words: readonly KnownWord[], letter?: string): number {
  const bit = letter === undefined ? -1 : bitOf(letter);
  let sum = 0;
  for (const {letters, weight} of words) if (letters & bit) sum += weight;
  return sum;
}

/** Words that would get the same reply, by the places of the letter in them. */
function familiesOf(words: readonly KnownWord[], letter: string): Map<number, KnownWord[]> {
  const families = new Map<number, KnownWord[]>();
  for (const known of words) {
    let places = 0;
    for (let at = known.word.indexOf(letter); at >= 0; at = known.word.indexOf(letter, at + 1))
      places |= 1 << at;
    if (!families.get(places)?.push(known)) families.set(places, [known]);
  }
  return families;
}

function likeliest(words: readonly KnownWord[], unplayed: readonly string[]): string {
  const weights = unplayed.map((letter) => weightOf(words, letter));
  return unplayed[weights.indexOf(Math.max(...weights))] ?? '';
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
    if (family.length > 1) risk += riskOf(family, likeliest(family, rest), rest, misses + Number(isMiss));
  }
  return risk;
}
