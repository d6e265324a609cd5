export const latinAlphabet: string = 'abcdefghijklmnopqrstuvwxyz';

const baseAlphabets: ReadonlyArray<readonly [script: RegExp, keys: string]> = [
  [/\p{sc=Latin}/u, latinAlphabet],
  [/\p{sc=Greek}/u, 'αβγδεζηθικλμνξοπρστυφχψω'],
  [/\p{sc=Cyrillic}/u, 'абвгдежзийклмнопрстуфхцчшщъыьэюя'],
];

/** Splits text as a reader would: an accent stays with its letter. */
export function charactersOf(text: string): string[] {
  return text.match(/.\p{M}*/gsu) ?? [];
}

/** The pad key that reveals a character, or null for one that shows from the start. */
export function keyOf(character: string): string | null {
  if (character.length === 1 && character < '\x80') {
    return /[a-z]/i.test(character) ? character.toLowerCase() : null;
  }
  // Readers of Cyrillic take й and ё for letters of their own, not for accented ones.
  const form = /^\p{sc=Cyrillic}/u.test(character) ? 'NFC' : 'NFD';
  const [base = ''] = character.toLowerCase().normalize(form);
  if (!/\p{Ll}/u.test(base) || !baseAlphabets.some(([script]) => script.test(base))) return null;
  return base === 'ς' ? 'σ' : base;
}

/** The keys that spell a text, in order, without its spaces, digits and punctuation. */
export function keysOf(text: string): string[] {
  return charactersOf(text).flatMap((character) => keyOf(character) ?? []);
}

/** A key as the pad shows it. ß stays small, as its capital would be two letters. */
export function labelOf(key: string): string {
  const capital = key.toUpperCase();
  return capital.toLowerCase() === key ? capital : key;
}

/** The pad for a whole list: the full alphabet of each script in it, so that it gives no answer away. */
export function alphabetOf(answers: readonly string[]): string {
  const characters = new Set(answers.join('').match(/[^\0-\x7f]/gu));
  if (answers.some((answer) => /[a-z]/i.test(answer))) characters.add('a');
  const keys = [...characters].flatMap((character) => keyOf(character) ?? []).sort();
  const pad = baseAlphabets.flatMap(([script, base]) => {
    const used = keys.filter((key) => script.test(key));
    return used.length > 0 ? [...base, ...used] : [];
  });
  return [...new Set(pad)].join('');
}
