import {charactersOf, collatorOf, keyOf, keysOf, type Letters, ligatures} from './letters.ts';
import {notePattern} from './notes.ts';

/** Why a typed answer cannot be the one on the board. */
export type Misfit =
  | {readonly kind: 'wrong-length'; readonly length: number}
  | {readonly kind: 'ruled-out'; readonly letter: string}
  | {readonly kind: 'misplaced'};

/** The ways to give an answer: whole, without its notes, or as one of the alternatives around a slash. */
function formsOf(answer: string): string[] {
  if (!/[([/]/.test(answer)) return [answer];
  const bare = answer.replace(notePattern, '');
  const sides = bare.split('/').map((side) => side.trim());
  // "der Lehrer/die Lehrerin" is two answers, but in "he/she runs" only one word has alternatives.
  const areWhole = bare.includes(' /') || new Set(sides.map((side) => side.split(' ').length)).size === 1;
  const choosing = (side: number): string =>
    bare.replace(/\S+\/\S+/g, (word) => word.split('/')[side] ?? word);
  const alternatives = (areWhole ? sides : [0, 1, 2].map(choosing)).filter((form) => form.length > 1);
  // A lone letter after a slash is an ending: "guapo/a" stands for "guapa" too.
  return [bare, answer, ...alternatives, bare.replace(/[^ /]\/([^ /])(?![^ ])/g, '$1')];
}

/** A collation that takes "Baer" for "Bär", as Germans type it on a keyboard with no umlauts. */
const spelledOutUmlauts = 'de-u-co-phonebk';

/** Whether two texts spell the same, whatever their case, spaces, punctuation and the accents that the language folds. */
export function spellsAlike(typed: string, form: string, letters: Letters): boolean {
  if (letters.language === undefined && /^[a-z]*$/i.test(typed + form))
    return typed.toLowerCase() === form.toLowerCase();
  const spell = (text: string): string =>
    charactersOf(text)
      .map((character) => ligatures[character.toLowerCase()] ?? keyOf(character, letters) ?? '')
      .join('');
  if (spell(typed) === spell(form)) return true;
  if (/^[ -~]*$/.test(typed + form)) return false;
  const [first = '', second = ''] = [typed, form].map((text) =>
    text.replace(/[^\p{L}\p{M}]/gu, '').toLocaleUpperCase(letters.language ?? 'en'),
  );
  const {language = 'en'} = letters;
  const mayBeGerman = /^de\b/.test(letters.language ?? 'de');
  return [language, ...(mayBeGerman ? [spelledOutUmlauts] : [])].some(
    (tag) => collatorOf(tag).compare(first, second) === 0,
  );
}

export function isRightAnswer(typed: string, answer: string, letters: Letters): boolean {
  const forms = formsOf(answer);
  const isForm = (text: string): boolean => forms.some((form) => spellsAlike(text, form, letters));
  // The alternatives may come in any order.
  return isForm(typed) || (answer.includes('/') && typed.split(/[/,]/).every(isForm));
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
export function misfitOf(typed: string, board: Evidence): Misfit | null {
  const keys = keysOf(typed, board);
  const patterns = formsOf(board.cells.map((cell) => cell ?? hidden).join(''))
    .map((form) =>
      charactersOf(form).flatMap((cell) => (cell === hidden ? hidden : (keyOf(cell, board) ?? []))),
    )
    .filter(({length}) => length > 0);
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
