// Derives source/engine/alphabets.json from CLDR's exemplar and index characters: npx tsx scripts/alphabets.ts
import {execSync} from 'node:child_process';
import {mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {baseAlphabets, keyOf, latinAlphabet, ligatures} from '../source/engine/letters.ts';
import {languages} from '../source/messages/languages.ts';
import {fold} from '../source/words/text.ts';

const cldr = 'cldr-misc-full@48.2.0';

type Characters = {readonly exemplarCharacters: string; readonly index?: string};

/** Where everyday writing differs from CLDR: Russians print е for ё, and Romanians long printed ş for ș. */
const alsoFolded: Readonly<Record<string, string>> = {ru: 'ё', ro: 'şţ'};

/** CLDR has no Latin, which schools teach. Its marks of length are not part of the spelling. */
const latin: Characters = {exemplarCharacters: '[aā eē iī oō uū yȳ]'};

/** A set's letters, in the groups that its language sorts as one letter. Those written as two are played as two. */
function groupsOf(set: string, tag: string): string[][] {
  const isLetter = (character: string): boolean => keyOf(character) !== null && character.length === 1;
  return set
    .replace(/\{.*?\}/g, '')
    .split(' ')
    .map((group) => [...group].map((letter) => letter.toLocaleLowerCase(tag)).filter(isLetter));
}

/** Its name in itself and in each of the game's languages, as a header may give it. */
function namesOf(tag: string): string {
  const names = [...Intl.DisplayNames.supportedLocalesOf(tag), ...Object.keys(languages)].flatMap(
    (locale) => new Intl.DisplayNames(locale, {type: 'language', fallback: 'none'}).of(tag) ?? [],
  );
  return tag.includes('-') ? '' : [...new Set(names.map(fold))].join(',');
}

/** The keys in the language's order, the accented letters that have none, and the language's names. */
function rowOf(tag: string, {exemplarCharacters, index = ''}: Characters): string | null {
  const groups = groupsOf(exemplarCharacters, tag);
  const [first = ''] = groups.flat();
  if (!baseAlphabets.some(([script]) => script.test(first))) return null;
  const isLatin = /\p{sc=Latin}/u.test(first);
  const extra = alsoFolded[tag] ?? '';
  const used = groups.flat();
  // An index also files foreign names. A Latin pad has a to z for those, and needs no strays such as Slovene ć.
  const indexed = groupsOf(index, tag)
    .flat()
    .filter((letter) => !isLatin || used.includes(letter));
  const leading = groups.flatMap(([letter]) => (letter && !(letter in ligatures) ? letter : []));
  // A letter such as ł or ø has no accent to take off, so no other key can stand for it.
  const unfoldable = used.filter((letter) => keyOf(letter) === letter && !(letter in ligatures));
  const keys = [...new Set([...leading, ...indexed, ...unfoldable, ...(isLatin ? latinAlphabet : '')])]
    .filter((letter) => !extra.includes(letter))
    .sort(new Intl.Collator([tag, 'en']).compare);
  const folded = [...new Set([...used, ...extra])].filter((letter) => !keys.includes(letter));
  return [keys.join(''), folded.join(''), namesOf(tag)].join('|');
}

const folder = mkdtempSync(join(tmpdir(), 'cldr-'));
try {
  const archive = execSync(`npm pack --silent ${cldr}`, {cwd: folder, encoding: 'utf8'}).trim();
  execSync(`tar xzf ${archive}`, {cwd: folder});
  const read = (...path: string[]): string => readFileSync(join(folder, 'package', ...path), 'utf8');
  const table: Record<string, string> = {};
  for (const tag of [...readdirSync(join(folder, 'package', 'main')), 'la'].sort()) {
    const [, language = ''] = /^([a-z]+)(-(Latn|Cyrl|Grek))?$/.exec(tag) ?? [];
    if (language === '' || language === 'und') continue;
    const characters =
      tag === 'la' ? latin : JSON.parse(read('main', tag, 'characters.json')).main[tag].characters;
    const row = rowOf(tag, characters);
    // A row is left out if it says no more than its language's row, or than a to z for a little-taught language.
    const isPlain =
      row?.startsWith(`${latinAlphabet}||`) && Intl.Collator.supportedLocalesOf(tag).length === 0;
    if (row && !isPlain && !table[language]?.startsWith(row)) table[tag] = row;
  }
  const engine = new URL('../source/engine/', import.meta.url);
  writeFileSync(new URL('alphabets.json', engine), `${JSON.stringify(table, null, 2)}\n`);
  const credit = `Word Kraken's table of alphabets is derived from the Unicode CLDR (${cldr}).`;
  writeFileSync(new URL('alphabets-notice.txt', engine), `${credit}\n\n${read('LICENSE')}`);
} finally {
  rmSync(folder, {recursive: true});
}
