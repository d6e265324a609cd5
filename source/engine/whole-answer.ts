import {alternativesOf, withoutArticle} from './alternatives.ts';
import {charactersOf, collatorOf, keyOf, keysOf, type Letters, ligatures} from './letters.ts';
import {notePattern} from './notes.ts';

/** Why a typed answer cannot be the one on the board. */
export type Misfit =
  | {readonly kind: 'wrong-length'; readonly length: number}
  | {readonly kind: 'ruled-out'; readonly letter: string}
  | {readonly kind: 'misplaced'};

/** An answer that is nearly right. It is free, and no win. */
export type NearMiss = {readonly kind: 'wrong-marks' | 'no-article'};

const withoutNotes = (answer: string): string => answer.replace(notePattern, '').trim();

/** The ways to give an answer: without its notes, whole, or as one of its alternatives. */
function formsOf(answer: string): string[] {
  return /[([/,;]/.test(answer)
    ? [withoutNotes(answer), answer, ...alternativesOf(withoutNotes(answer))]
    : [answer];
}

/** A text's letters with their marks, in capitals, and with œ, æ and ß spelled out. */
function capitalsOf(text: string, {language = 'en'}: Letters): string {
  return text
    .normalize()
    .replace(/[^\p{L}\p{M}]|\p{Lm}/gu, '')
    .replace(/[œæß]/giu, (ligature) => ligatures[ligature.toLowerCase()] ?? ligature)
    .toLocaleUpperCase(language);
}

/** Whether two texts differ in nothing but marks, be those accents or parts of a letter, as in ñ, ł or й. */
function differInMarks(typed: string, form: string): boolean {
  const bare = (text: string): string =>
    capitalsOf(text, {alphabet: ''}).normalize('NFD').replace(/\p{M}/gu, '');
  return /^[ -~]*$/.test(typed + form)
    ? bare(typed) === bare(form)
    : collatorOf('en').compare(bare(typed), bare(form)) === 0;
}

/** A collation that takes "Baer" for "Bär", as Germans type it on a keyboard with no umlauts. */
const spelledOutUmlauts = 'de-u-co-phonebk';

/** Whether two texts spell the same, whatever their case, spaces, punctuation and the accents that the language folds. */
export function spellsAlike(typed: string, form: string, letters: Letters): boolean {
  const {language, alphabet} = letters;
  if (language === undefined && /^[a-z]*$/i.test(typed + form))
    return typed.toLowerCase() === form.toLowerCase();
  // Danish æ is a letter, where French æ only joins two.
  const spelledOut = (small: string): string | undefined =>
    language && alphabet.includes(small) ? undefined : ligatures[small];
  const spell = (text: string): string =>
    charactersOf(text)
      .map((character) => spelledOut(character.toLowerCase()) ?? keyOf(character, letters) ?? '')
      .join('');
  if (spell(typed) === spell(form)) return true;
  if (/^[ -~]*$/.test(typed + form) || !/^de\b/.test(language ?? 'de')) return false;
  const [first, second] = [capitalsOf(typed, letters), capitalsOf(form, letters)];
  return [language ?? 'en', spelledOutUmlauts].some((tag) => collatorOf(tag).compare(first, second) === 0);
}

/** The forms that a text gives, by some measure of likeness: one, or several alternatives in any order, or none. */
function formsGiven(
  typed: string,
  answer: string,
  isLike: (text: string, form: string) => boolean,
): string[] {
  const forms = formsOf(answer);
  const given = (texts: readonly string[]): string[] => {
    const found = texts.flatMap((text) => forms.find((form) => isLike(text, form)) ?? []);
    return found.length === texts.length ? found : [];
  };
  const whole = given([typed]);
  return whole.length > 0 || forms.length <= 2 ? whole : given(typed.split(/[/,;]/));
}

export function isRightAnswer(typed: string, answer: string, letters: Letters): boolean {
  return formsGiven(typed, answer, (text, form) => spellsAlike(text, form, letters)).length > 0;
}

/** For a right answer: the words of it whose accents were not typed as they stand. */
export function wronglyAccented(typed: string, answer: string, letters: Letters): string | undefined {
  const exact = (text: string): string => capitalsOf(text, letters);
  if (formsGiven(typed, answer, (text, form) => exact(text) === exact(form)).length > 0) return undefined;
  const words = formsGiven(typed, answer, (text, form) => spellsAlike(text, form, letters))
    .join(' ')
    .split(/[ /]+/);
  const mistyped = words.filter((word) => !exact(typed).includes(exact(word)));
  return (mistyped.length > 0 ? mistyped : words).join(' ') || undefined;
}

/** For an answer that is not right. */
export function nearMissOf(typed: string, answer: string, letters: Letters): NearMiss | null {
  if (formsGiven(typed, answer, differInMarks).length > 0) return {kind: 'wrong-marks'};
  const lacksArticle = (text: string, form: string): boolean =>
    differInMarks(text, withoutArticle(form)) || spellsAlike(text, withoutArticle(form), letters);
  return formsGiven(typed, answer, lacksArticle).length > 0 ? {kind: 'no-article'} : null;
}

/** Stands for a hidden letter, as no answer holds a control character. */
const hidden = '\0';

type Evidence = Letters & {
  readonly cells: ReadonlyArray<string | null>;
  readonly missed: readonly string[];
  /** The keys not yet played. */
  readonly pad: string;
};

/** Null if the board leaves room for this answer. It goes by what the player can see, so it gives nothing away. */
export function misfitOf(typed: string, answer: string, board: Evidence): Misfit | null {
  const keys = keysOf(typed, board);
  const shown = board.cells.map((cell) => cell ?? hidden).join('');
  const patterns = [
    ...[withoutNotes(shown), shown].map((form) =>
      charactersOf(form).flatMap((cell) => (cell === hidden ? hidden : (keyOf(cell, board) ?? []))),
    ),
    ...alternativesOf(withoutNotes(answer)).map((form) =>
      keysOf(form, board).map((key) => (board.pad.includes(key) ? hidden : key)),
    ),
  ].filter(({length}) => length > 0);
  const asLong = patterns.filter(({length}) => length === keys.length);
  if (asLong.length === 0) return {kind: 'wrong-length', length: patterns[0]?.length ?? 0};
  const agrees = (pattern: readonly string[]): boolean =>
    keys.every((key, index) =>
      pattern[index] === hidden ? board.pad.includes(key) : pattern[index] === key,
    );
  if (asLong.some(agrees)) return null;
  const letter = keys.find((key) => board.missed.includes(key) || !board.alphabet.includes(key));
  return letter === undefined ? {kind: 'misplaced'} : {kind: 'ruled-out', letter};
}
