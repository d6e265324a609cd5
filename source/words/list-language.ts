import {spelledLanguages, spellingOf} from '../engine/alphabet.ts';
import {keyOf} from '../engine/letters.ts';
import {secretOf} from '../engine/notes.ts';
import type {Vocabulary} from '../engine/vocabulary.ts';
import {everydayWords} from './everyday.ts';
import {shareKnown} from './knowledge.ts';
import type {ShippedFiles} from './shipped.ts';
import {fold} from './text.ts';

/** What a list's words are compared with. */
export type Samples = {
  readonly vocabulary: (language: string) => (() => Vocabulary) | null;
  readonly shipped: ShippedFiles;
};

/** The languages that letters alone may suggest, the more widely taught first. Any other must be named. */
const likely: readonly string[] =
  'es de it fr pt pl sv fi da no tr cs sk hr sl ro hu nl ca is et lt lv sq az ga af mt cy vi eo fo el ru uk bg sr be mk kk mn'.split(
    ' ',
  );

/** A list keeps its language though this share of its words with marks are borrowed from another. */
const borrowed = 0.25;

/** A language is ruled out once another is this many times as likely. */
const ruledOutAt = 10;

const lettersIn = (answer: string): string[] =>
  answer
    .toLowerCase()
    .normalize()
    .match(/\p{Ll}/gu) ?? [];

/** The share of the answers that have only the language's letters. */
function shareSpelled(language: string, answers: ReadonlyArray<readonly string[]>): number {
  const {keys, folded} = spellingOf(language);
  const known = new Set(keys + folded);
  return answers.filter((letters) => letters.every((letter) => known.has(letter))).length / answers.length;
}

/** Those of the languages that score highest, in their order. */
function best(languages: readonly string[], scoreOf: (language: string) => number): string[] {
  const scores = languages.map(scoreOf);
  return languages.filter((_, place) => scores[place] === Math.max(...scores));
}

/** Each two neighbouring letters, with a space before and after each word. */
function pairsIn(words: readonly string[]): string[] {
  const text = ` ${words.join(' ')} `
    .toLowerCase()
    .normalize()
    .replace(/\P{L}+/gu, ' ');
  return [...text.slice(1)].map((letter, at) => text[at] + letter);
}

/** The logarithm of the chance that a language's words have these pairs of letters, going by its everyday words. */
function likenessTo(language: string, pairs: readonly string[], shipped: ShippedFiles): number {
  const usual = pairsIn(everydayWords(shipped, language).map(({word}) => word));
  const counts = new Map<string, number>();
  for (const pair of usual) counts.set(pair, (counts.get(pair) ?? 0) + 1);
  // Each of a thousand possible pairs counts once more, as the sample is small.
  const chanceOf = (pair: string): number => ((counts.get(pair) ?? 0) + 1) / (usual.length + 1000);
  // Pairs overlap, so each letter would count twice.
  return pairs.reduce((sum, pair) => sum + Math.log(chanceOf(pair)) / 2, 0);
}

function namedIn(header: string): string[] {
  const words = ` ${fold(header).replace(/\P{L}+/gu, ' ')} `;
  return spelledLanguages().filter((tag) =>
    spellingOf(tag).names.some((name) => words.includes(` ${name} `)),
  );
}

/**
 * The language whose letters a list is played in, unless it is told another. With none, as for English with a
 * borrowed jalapeño, all accents fold.
 */
export function languageOfList(
  answers: readonly string[],
  header: string | undefined,
  {vocabulary, shipped}: Samples,
): string | undefined {
  const secrets = answers.map((answer) => secretOf(answer));
  const marked = secrets
    .filter((secret) => /(?![a-zA-Z])[\p{Ll}\p{Lu}]/u.test(secret.normalize()))
    .map(lettersIn);
  const named = header ? namedIn(header) : [];
  const all = named.length > 0 ? secrets.map(lettersIn) : [];
  const [first, second] = best(named, (language) => shareSpelled(language, all));
  if (first && !second && shareSpelled(first, all) >= 0.5) return first;
  if (marked.length === 0) return undefined;

  const able = [...named, ...likely].filter((language) => shareSpelled(language, marked) >= 1 - borrowed);
  const rivals = best(able, (language) => shareSpelled(language, marked));
  const knownBy = (language: string): number => {
    const known = vocabulary(language)?.();
    return known ? shareKnown(known, secrets) : 0;
  };
  const letters = [...new Set(marked.flat())].filter((letter) => /\p{sc=Latin}/u.test(letter));
  const keysGiven = (language: string): number =>
    letters.filter(
      (letter) => keyOf(letter, {alphabet: spellingOf(language).keys, language}) !== keyOf(letter),
    ).length;
  // A vocabulary knows its words without their marks, so Swedish båt would pass for English among too few plain ones.
  const english = letters.length > 0 && 2 * marked.length <= secrets.length ? knownBy('en') : 0;
  const beatsEnglish = (language: string): boolean =>
    keysGiven(language) > 0 ? knownBy(language) >= english : knownBy(language) > english;
  if (english > 0.5 && !rivals.some(beatsEnglish)) return undefined;
  const knowing = rivals.filter((language) => knownBy(language) >= 0.5);
  if (knowing.length > 0) return best(knowing, knownBy)[0];
  const pairs = pairsIn(secrets);
  // A few words say little, and then the more widely taught language leads.
  const supports = new Map(
    rivals.map((language, place) => [
      language,
      likenessTo(language, pairs, shipped) - 3 * Math.log(place + 1),
    ]),
  );
  const supportOf = (language: string): number => supports.get(language) ?? 0;
  const least = Math.max(...supports.values()) - Math.log(ruledOutAt);
  // Of those that remain, the language that gives most of the letters a key lets no wrong spelling win.
  const plausible = rivals.filter((language) => supportOf(language) >= least);
  return best(best(plausible, keysGiven), supportOf)[0];
}
