import table from './alphabets.json';
import {baseAlphabets, charactersOf, keyOf, type Letters} from './letters.ts';
import {secretOf} from './notes.ts';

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

/** How a language is written: its keys in order, the accented letters that have none, and its names, folded. */
export type Spelling = {readonly keys: string; readonly folded: string; readonly names: readonly string[]};

/** From CLDR, by scripts/alphabets.ts. Its notice is alphabets-notice.txt. */
const rows: Readonly<Record<string, string>> = table;

export const spelledLanguages = (): string[] => Object.keys(rows);

export function spellingOf(tag: string): Spelling {
  const [keys = '', folded = '', names = ''] = rows[tag]?.split('|') ?? [];
  return {keys, folded, names: names.split(',').filter(Boolean)};
}

/** A language may have a row for each script that it is written in, as Serbian does. */
function keysIn(script: RegExp, tag: string): string | undefined {
  const [language = ''] = tag.split('-');
  return ['', '-Latn', '-Cyrl']
    .map((suffix) => spellingOf(language + suffix).keys)
    .find((keys) => script.test(keys));
}

/** The pad for a list. With a language, it is that language's alphabet, in that language's order. */
export function lettersOf(answers: readonly string[], language?: string): Letters {
  // A note needs no keys, though it may be in other letters, as in "think [θɪŋk]".
  const secrets = answers.map((answer) => secretOf(answer));
  if (language === undefined) return {alphabet: alphabetOf(secrets).replace(/[œæ]/g, '')};
  const characters = charactersIn(secrets);
  const pad = baseAlphabets.flatMap(([script, base]) => {
    const used = characters.filter((character) => script.test(character));
    if (used.length === 0) return [];
    const own = keysIn(script, language) ?? base;
    // A foreign letter in the list, such as ø, still needs a key.
    const needed = charactersOf(used.join('')).flatMap(
      (character) => keyOf(character, {alphabet: own, language}) ?? [],
    );
    return [...new Set([...own, ...needed.sort()])];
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
