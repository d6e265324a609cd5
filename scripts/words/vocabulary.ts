import {readWords} from './data.ts';
import {scowlWords} from './scowl.ts';
import {readPlaceNames} from './wordnet.ts';

/** What a solver knows, by SCOWL level. It owes nothing to the dictionary, so that it gives no answer away. */
export function deriveVocabulary(): string[] {
  const obscenities = readWords('obscenities.txt');
  const seen = new Set<string>();
  const levels = [10, 20, 35, 40, 50].map((level) => ({level, all: scowlWords(level)}));
  // These lists have no names, and a solver that has never heard of Peru sets an absurd par.
  return [...levels, {level: 60, all: readPlaceNames()}].flatMap(({level, all}) => {
    const words = new Set(all.filter((word) => !obscenities.has(word) && !seen.has(word)));
    for (const word of words) seen.add(word);
    return [`# ${level}`, ...words];
  });
}
