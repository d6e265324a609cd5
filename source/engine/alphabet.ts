import {
  baseAlphabets,
  charactersOf,
  keyOf,
  keysOf,
  type Letters,
  latinAlphabet,
  ligatures,
} from './letters.ts';

/** Each character that the answers hold, once. One `a` stands for all the ASCII letters. */
function charactersIn(answers: readonly string[]): string[] {
  const characters = new Set(answers.join('').match(/[^\0-\x7f]/gu));
  if (answers.some((answer) => /[a-z]/i.test(answer))) characters.add('a');
  return [...characters];
}

/** The full alphabet of each script in a list, so that the pad gives no answer away, and any other letters in it. */
export function alphabetOf(answers: readonly string[]): string {
  const keys = charactersIn(answers)
    .flatMap((character) => keyOf(character) ?? [])
    .sort();
  const pad = baseAlphabets.flatMap(([script, base]) => {
    const used = keys.filter((key) => script.test(key));
    return used.length > 0 ? [...base, ...used] : [];
  });
  return [...new Set(pad)].join('');
}

/** The small letters of Latin-1 and Latin Extended-A, and those that Romanian and Vietnamese add. */
function accentedLatin(): string[] {
  const range = Array.from({length: 0x17f - 0xdf}, (_, index) => String.fromCharCode(0xdf + index));
  return [...range.filter((letter) => /\p{Ll}/u.test(letter)), ...'șțơư'];
}

/** A to z, and each letter that the language sorts in a place of its own, where other languages see an accent. */
function latinLettersOf(language: string): string[] {
  const common = new Intl.Collator('en', {sensitivity: 'base'});
  const own = new Intl.Collator([language, 'en'], {sensitivity: 'base'});
  const spellings = [...latinAlphabet, ...Object.values(ligatures), 'th'];
  const isOwn = (letter: string): boolean => {
    const orders = spellings.map((spelling) => own.compare(letter, spelling));
    return (
      !orders.includes(0) &&
      spellings.some((spelling, index) => common.compare(letter, spelling) !== orders[index])
    );
  };
  // Finnish sorts ø and ő with its ö. Of such a group, the first in the full order is the language's own.
  const sorted = accentedLatin()
    .filter(isOwn)
    .sort(new Intl.Collator([language, 'en']).compare);
  return [
    ...latinAlphabet,
    ...sorted.filter((letter, index) => index === 0 || own.compare(letter, sorted[index - 1] ?? '') !== 0),
  ];
}

/** Intl lists no alphabets, but its names of countries and languages, written in a language, use all its letters. */
function cyrillicLettersOf(language: string): string[] {
  const codes = [...latinAlphabet].flatMap((first) => [...latinAlphabet].map((second) => first + second));
  const regions = new Intl.DisplayNames([language, 'ru'], {type: 'region', fallback: 'none'});
  const languages = new Intl.DisplayNames([language, 'ru'], {type: 'language', fallback: 'none'});
  const names = codes.map((code) => `${regions.of(code.toUpperCase())} ${languages.of(code)}`).join('');
  const used = [...new Set(keysOf(names))].filter((letter) => /\p{sc=Cyrillic}/u.test(letter));
  // Those names are written in another script, as for a Greek list with some Russian in it.
  if (used.length === 0) return [...alphabetOf(['а'])];
  const own = new Intl.Collator([language, 'ru'], {sensitivity: 'base'});
  const isAccented = (letter: string): boolean => {
    const [base = letter] = letter.normalize('NFD');
    return base !== letter && own.compare(base, letter) === 0;
  };
  return used.filter((letter) => !isAccented(letter));
}

function scriptLettersOf(base: string, language: string): string[] {
  if (base === latinAlphabet) return latinLettersOf(language);
  return /\p{sc=Cyrillic}/u.test(base) ? cyrillicLettersOf(language) : [...base];
}

/** The pad for a list. With a language, it is that language's alphabet, in that language's order. */
export function lettersOf(answers: readonly string[], language?: string): Letters {
  if (language === undefined) return {alphabet: alphabetOf(answers).replace(/[œæ]/g, '')};
  const characters = charactersIn(answers);
  const pad = baseAlphabets.flatMap(([script, base]) => {
    const used = characters.filter((character) => script.test(character));
    if (used.length === 0) return [];
    const own = scriptLettersOf(base, language);
    // A foreign letter in the list, such as ø, still needs a key.
    const needed = charactersOf(used.join('')).flatMap(
      (character) => keyOf(character, {alphabet: own.join(''), language}) ?? [],
    );
    return [...new Set([...own, ...needed])].sort(new Intl.Collator([language, 'en']).compare);
  });
  return {alphabet: pad.join(''), language};
}

/** The tag in its standard spelling, if it names a language that is written in Latin, Greek or Cyrillic letters. */
export function playableLanguage(tag: string): string | undefined {
  try {
    const locale = new Intl.Locale(tag.replaceAll('_', '-'));
    const isKnown = new Intl.DisplayNames('en', {type: 'language', fallback: 'none'}).of(locale.language);
    return isKnown && /Latn|Grek|Cyrl/.test(locale.maximize().script ?? 'Latn') ? locale.baseName : undefined;
  } catch {
    return undefined;
  }
}
