import {readWords} from './data.ts';
import {scowlWords} from './scowl.ts';

/** What a solver knows, by SCOWL level. It owes nothing to the dictionary, so that it gives no answer away. */
export function deriveVocabulary(): string[] {
  const obscenities = readWords('obscenities.txt');
  const seen = new Set<string>();
  return [10, 20, 35, 40, 50].flatMap((level) => {
    const words = new Set(scowlWords(level).filter((word) => !obscenities.has(word) && !seen.has(word)));
    for (const word of words) seen.add(word);
    return [`# ${level}`, ...words];
  });
}
