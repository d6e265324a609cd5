import {readWords} from './data.ts';
import {foldedScowlWords} from './scowl.ts';
import {vocabularyLines} from './vocabulary-format.ts';
import {readPlaceNames} from './wordnet.ts';

const levelWeights: Readonly<Record<number, number>> = {10: 1, 20: 0.8, 35: 0.4};
const rareWeight = 0.015;

const inflected = /[^sui]s$|[^e]ed$|...ing$|iest$|...ly$/;

/** English, by SCOWL's levels. It takes nothing from the shipped lists. */
export function deriveVocabulary(): string[] {
  const obscenities = readWords('obscenities.txt');
  const isClean = (word: string): boolean => !obscenities.has(word);
  const common = new Set([10, 20, 35].flatMap(foldedScowlWords).filter(isClean));
  // People set common words in their plain form, and mostly nouns and verbs, which take an s.
  const formWeight = (word: string): number =>
    inflected.test(word) ? 0.02 : common.has(`${word}s`) || common.has(`${word}es`) ? 1 : 0.35;
  const levels = [10, 20, 35, 40, 50].map((level) => ({level, all: foldedScowlWords(level)}));
  // SCOWL has no names, and a solver that has never heard of Peru sets an absurd par.
  const words = [...levels, {level: 60, all: readPlaceNames()}].flatMap(({level, all}) =>
    all.filter(isClean).map((word) => {
      const weight = (levelWeights[level] ?? rareWeight) * formWeight(word);
      return {word, level, weight: Number(weight.toPrecision(4))};
    }),
  );
  return vocabularyLines('en', [], words);
}
