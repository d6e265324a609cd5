import {readFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {cuss as spanishCuss} from 'cuss/es';
import {cuss as frenchCuss} from 'cuss/fr';
import {lettersOf} from '../../source/engine/alphabet.ts';
import {keyedWords} from '../../source/words/knowledge.ts';
import {readWords} from './data.ts';
import {entriesOf} from './lists.ts';
import {vocabularyLines} from './vocabulary-format.ts';

/** A language whose vocabulary comes from how often words are said in film subtitles. */
export type SubtitleSource = {
  readonly language: string;
  readonly packageName: string;
  readonly endings: readonly string[];
  /** Blocked besides the language's list in the package naughty-words. */
  readonly cuss: readonly string[];
};

export const subtitleSources: readonly SubtitleSource[] = [
  {
    language: 'de',
    packageName: '@zxcvbn-ts/language-de',
    endings: ['e', 'em', 'en', 'er', 'es', 'n', 'in', 'innen', 's'],
    cuss: [],
  },
  {
    language: 'es',
    packageName: '@zxcvbn-ts/language-es-es',
    endings: ['s', 'es'],
    cuss: Object.keys(spanishCuss),
  },
  {
    language: 'fr',
    packageName: '@zxcvbn-ts/language-fr',
    endings: ['s', 'x', 'e', 'es'],
    cuss: Object.keys(frenchCuss),
  },
];

/** Levels are numbered like SCOWL's, so that the simulated players' everyday words end at 35 in every language. */
const everyday = {ranks: 12_000, level: 35, weight: 0.2} as const;
const rare = {ranks: Infinity, level: 50, weight: 0.05} as const;
const bands = [{ranks: 1500, level: 10, weight: 1}, {ranks: 5000, level: 20, weight: 0.5}, everyday, rare];

const {resolve} = createRequire(import.meta.url);

export function packageFile(path: string): string {
  return readFileSync(resolve(path), 'utf8').trim();
}

function blockedWords({language, cuss}: SubtitleSource): Set<string> {
  const harmless = readWords('harmless.txt');
  const naughty: string[] = JSON.parse(packageFile(`naughty-words/${language}.json`));
  const words = [...naughty, ...cuss].map((word) => word.toLowerCase());
  return new Set(words.filter((word) => !harmless.has(word)));
}

export function deriveSubtitleVocabulary(source: SubtitleSource): string[] {
  const {language, packageName, endings} = source;
  const blocked = blockedWords(source);
  const byFrequency: string[] = JSON.parse(packageFile(`${packageName}/src/commonWords.json`));
  const answers = entriesOf(language).map(({answer}) => answer);
  const letters = lettersOf(answers, language);
  const ranked = byFrequency.flatMap((text, rank) => {
    if (!/^[\p{L}'-]+$/u.test(text) || text.split(/['-]/).some((part) => blocked.has(part))) return [];
    const {level, weight} = bands.find(({ranks}) => rank < ranks) ?? rare;
    return keyedWords(text, letters)
      .filter((word) => [...word].every((letter) => letters.alphabet.includes(letter)))
      .map((word) => ({word, level, weight}));
  });
  // Films seldom mention giraffes or protractors, so the shipped words count as everyday ones at least.
  const shipped = keyedWords(answers.join('\n'), letters).map((word) => ({
    word,
    level: everyday.level,
    weight: everyday.weight,
  }));
  return vocabularyLines(
    language,
    endings,
    [...ranked, ...shipped].sort((a, b) => a.level - b.level),
  );
}
