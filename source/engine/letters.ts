import {getOrCreate} from './collections.ts';

export const latinAlphabet: string = 'abcdefghijklmnopqrstuvwxyz';

/** The keys of a pad, and the language whose spelling they follow, if one is known. */
export type Letters = {readonly alphabet: string; readonly language?: string};

export const latinLetters: Letters = {alphabet: latinAlphabet};

export const baseAlphabets: ReadonlyArray<readonly [script: RegExp, keys: string]> = [
  [/\p{sc=Latin}/u, latinAlphabet],
  [/\p{sc=Greek}/u, 'αβγδεζηθικλμνξοπρστυφχψω'],
  [/\p{sc=Cyrillic}/u, 'абвгдежзийклмнопрстуфхцчшщъыьэюя'],
];

/** How these are spelled on a keyboard that lacks them. */
export const ligatures: Readonly<Record<string, string>> = {œ: 'oe', æ: 'ae', ß: 'ss'};

/** Splits text as a reader would: an accent stays with its letter. */
export function charactersOf(text: string): string[] {
  return text.match(/.\p{M}*/gsu) ?? [];
}

/** A letter without its case and accents, or null for what is no letter. */
function baseOf(character: string): string | null {
  // Readers of Cyrillic take й and ё for letters of their own, not for accented ones.
  const form = /^\p{sc=Cyrillic}/u.test(character) ? 'NFC' : 'NFD';
  const [base = ''] = character.toLowerCase().normalize(form);
  if (!/\p{Ll}/u.test(base) || !baseAlphabets.some(([script]) => script.test(base))) return null;
  return base === 'ς' ? 'σ' : base;
}

const collators = new Map<string, Intl.Collator>();

/** Finds two texts equal if they differ only in case, or in what the language takes for accents. */
export function collatorOf(language: string): Intl.Collator {
  return getOrCreate(collators, language, () => new Intl.Collator([language, 'en'], {sensitivity: 'base'}));
}

/** The key on a language's pad that keeps most of the character's accents: ñ in Spanish, â for ấ in Vietnamese. */
function ownKeyOf(character: string, alphabet: string, language: string): string | undefined {
  const [base = '', ...marks] = character.toLocaleLowerCase(language).normalize('NFD');
  const isOnPad = (key: string): boolean => key.length === 1 && alphabet.includes(key);
  const keys = [marks.join(''), ...marks].map((accents) => (base + accents).normalize());
  // Romanian ş is another way to print ș, and is sorted with it and apart from s.
  const sortsWith = (key: string): boolean => collatorOf(language).compare(key, character) === 0;
  const isVariant = (key: string): boolean =>
    key.normalize('NFD')[0] === base && sortsWith(key) && !sortsWith(base);
  return keys.find(isOnPad) ?? alphabet.match(/[^a-z]/g)?.find(isVariant) ?? [base].find(isOnPad);
}

/** The keys that reveal a character: none for one that shows from the start, and two for œ and æ. */
export function keysOpening(character: string, letters?: Letters): string {
  // Capital I is the one ASCII letter that depends on the language: in Turkish it is ı.
  if (character.length === 1 && character < '\x80' && character !== 'I') {
    return /[a-z]/i.test(character) ? character.toLowerCase() : '';
  }
  const base = baseOf(character);
  if (base === null || letters === undefined) return base ?? '';
  const {alphabet, language} = letters;
  if (language !== undefined) return ownKeyOf(character, alphabet, language) ?? ligatures[base] ?? base;
  return alphabet.includes(base) || base === 'ß' ? base : (ligatures[base] ?? base);
}

/** The pad key for a character, or null for one that shows from the start. */
export function keyOf(character: string, letters?: Letters): string | null {
  const [key = null] = keysOpening(character, letters);
  return key;
}

/** The keys that spell a text, in order, without its spaces, digits and punctuation. */
export function keysOf(text: string, letters?: Letters): string[] {
  return charactersOf(text).flatMap((character) => keyOf(character, letters) ?? []);
}

/** A key as the pad shows it. ß stays small, as its capital would be two letters. */
export function labelOf(key: string, language?: string): string {
  const capital = language && /[iı]/.test(key) ? key.toLocaleUpperCase(language) : key.toUpperCase();
  const small = language && /[iı]/.test(key) ? capital.toLocaleLowerCase(language) : capital.toLowerCase();
  return small === key ? capital : key;
}
