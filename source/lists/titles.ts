import {fold} from '../words/text.ts';
import {filledCells, followsGap, hasClue, most, type Row, share, textOf, wordCount} from './rows.ts';
import {isCapitalised} from './vocabulary.ts';

const numbered: RegExp =
  /^\s*(?:week|unit|lesson|chapter|list|grade|session|semaine|le[cç]on|semana|unidad|lecci[oó]n|woche|lektion|kapitel) ?#?\d/i;
const formField: RegExp =
  /^\s*(?:name|date|class)\s?:\s*$|^\s*(?:\S+ )?(?:name|date|class|score|signature|nom|nombre|datum)\s?:?\s{0,9}_{3}/i;
const banner: RegExp = /^\s*(?:\[[^[\]]{2,40}\]|[=*-]{2,} .* [=*-]{2,})\s*$/;
// Whose list it is, and for when.
const titleField: RegExp = /^(?:Title|Topic|Theme|Subject|Category|Teacher|Class|Date|Due): /;
const byline: RegExp = /^M(?:rs?|s|iss)\.? |\bRoom \d|\d\w\w Grade|\d, 20\d\d$/;
const instruction: RegExp =
  /^(?:please|practi[sc]e|study|learn|write|test|quiz)\b.* (?:words?|homework|(?:mon|tues|wednes|thurs|fri)day)\b.*[.!]$/i;
const titleWord: RegExp =
  /\b(?:words|(?:word ?)?list[ae]?|vocab\w*|spellings?|glossary|terms|mots|palabras|worter|vokabeln|(?:week|unit|lesson|year|grade) \d+)\b/;
const columnName: RegExp =
  /^(?:words?|answers?|phrases?|terms|vocab(?:ulary)?|spellings|mots?|palabras?|wort|worter|parole|слов[оа])$/;
const aside: RegExp =
  /^\W*(?:(?:table of )?contents|toc|licen[cs]e|contribut\w+|how to \w+.*|credits|references|sources?|see also|install\w*|usage|acknowledge?ments|instructions|read ?me|to ?do|changelog|(?:useful )?links|further reading|related|thanks|features|answer key|author|about(?: this.*)?|getting started)\W*$/i;
const longShout: RegExp = /\p{Lu}{6}/u;
const maxTitles: number = 4;

/** "Name: ____" on a worksheet. */
export function isFormField(text: string): boolean {
  return formField.test(text);
}

/** "Please practise these words every night." */
export function isInstruction(text: string): boolean {
  return text.length < 200 && instruction.test(text.trim());
}

/** A part that is about the list, and holds none of its words. */
export function isAside(name: string): boolean {
  return name.length < 50 && aside.test(name);
}

export function isColumnName(text: string): boolean {
  return columnName.test(fold(text.trim()));
}

export function isTitleLike(text: string): boolean {
  return wordCount(text) > 1 && /^\W*[\p{Lu}\d]/u.test(text) && titleWord.test(fold(text.slice(0, 200)));
}

/** "Animals:" and "[Animals]" say that they are headings. */
export function isMarkedHeading(text: string): boolean {
  if (text.length > 200) return false;
  return (
    (text.includes(':') && /^[^:,\t;|]*:\s*$/.test(text) && !/^\s*\d| [-–—=] /.test(text)) ||
    banner.test(text)
  );
}

/** A line that heads what follows wherever it stands. */
export function isHeadingText(text: string): boolean {
  return (
    isMarkedHeading(text) || (numbered.test(text) && text.length < 200 && !/[\t,;|] ?[^\s,;|]/.test(text))
  );
}

/** A heading without its decoration, or the empty cells beside it. */
export function nameOf(text: string): string {
  return text.slice(0, 200).replace(/^[\s[=*-]+|[\s\]=*:,;|–—-]+$/g, '');
}

/** Could be a heading, if something sets it off from the lines below. */
export function mayHead(text: string): boolean {
  const name = nameOf(text);
  return isCapitalised(name) && wordCount(name) <= 5 && !/[\t,;|:=]| [-–—] |[.!?]$/.test(name);
}

const isShouted = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

type HeadingTest = (row: Row, before: Row | undefined) => boolean;
/** A look that sets headings off from words. A weak one counts only after a blank line. */
type Style = {readonly has: (row: Row) => boolean; readonly isWeak: boolean};

/** A style marks headings if two or more rows have it, each with words below, and no word has it. */
function headingsIn(sample: readonly Row[], {has, isWeak}: Style): HeadingTest | undefined {
  // Titles may stand above the first heading.
  const start = sample.findIndex((row) => !has(row) && !isTitleLike(textOf(row))) - 1;
  if (start < 0 || start >= maxTitles) return undefined;
  const body = sample.slice(start);
  const heads: HeadingTest = (row, before) =>
    has(row) && mayHead(textOf(row)) && (!isWeak || row === body[0] || followsGap(row, before));
  const fits = (row: Row, index: number): boolean => {
    const [before, after] = [body[index - 1], body[index + 1]];
    if (!has(row)) return !isWeak || (before !== undefined && has(before)) || !followsGap(row, before);
    return after !== undefined && !has(after) && (heads(row, before) || isHeadingText(textOf(row)));
  };
  const count = body.filter((row) => has(row) && !isHeadingText(textOf(row))).length;
  return count > 1 && count * 2 < body.flatMap(filledCells).length && body.every(fits) ? heads : undefined;
}

/** Finds the headings that only their look sets apart. */
export function styledHeadings(sample: readonly Row[]): HeadingTest {
  const isCapital = (row: Row): boolean => isCapitalised(textOf(row));
  const styles: Style[] = [
    {has: (row) => row.bold === true, isWeak: false},
    {has: (row) => !row.isItem, isWeak: false},
    // Short words in capitals may be NASA and UFO.
    {has: (row) => isShouted(textOf(row)), isWeak: !sample.some((row) => longShout.test(textOf(row)))},
    {has: (row) => !hasClue(row), isWeak: true},
    {has: isCapital, isWeak: sample.some((row) => isCapital(row) === hasClue(row))},
  ];
  const found = styles.map((style) => headingsIn(sample, style)).find(Boolean);
  // Even a single line is a heading if it is in bold among words with clues, or starts a new run of items.
  const [hasClues, hasItems] = [most(sample, hasClue), most(sample, (row) => row.isItem === true)];
  const standsOut: HeadingTest = (row, before) =>
    (hasClues && row.bold === true && !hasClue(row)) ||
    (hasItems &&
      !row.isItem &&
      mayHead(textOf(row)) &&
      (followsGap(row, before) || isTitleLike(textOf(row))));
  return found ?? standsOut;
}

/** Its very words show that a row is no entry, as with "Spelling list" or "Teacher: Mr Jones". */
function saysTitle(row: Row): boolean {
  const text = textOf(row);
  if (isFormField(text) || isInstruction(text) || titleField.test(text)) return true;
  return !hasClue(row) && isTitleLike(text) && (wordCount(text) <= 4 || /\d/.test(text));
}

/** How many rows at the top of a list with no header are titles. It takes two signs, or a name such as "Spelling list". */
export function countTitles(
  sample: readonly Row[],
  isHeading: (row: Row) => boolean,
  inDocument: boolean,
): number {
  const isNamed = (row: Row): boolean => isHeading(row) || saysTitle(row);
  const isPhrase = (row: Row): boolean => isCapitalised(textOf(row)) && wordCount(textOf(row)) > 1;

  function areTitles(top: readonly Row[], rest: readonly Row[]): boolean {
    if (top.some(({isItem}) => isItem)) return false;
    const last = top.at(-1) as Row;
    const body = rest.filter((row) => !isHeading(row));
    const onlyWords = (test: (row: Row) => boolean): boolean =>
      body.length >= Math.max(2, top.length) && !top.some(test) && share(body, test) > 0.7;
    if (rest[0]?.isItem && onlyWords((row) => row.isItem === true)) return true;
    const standsInCapitals =
      onlyWords((row) => !isShouted(textOf(row))) && top.every((row) => longShout.test(textOf(row)));
    const signs = [
      onlyWords((row) => !isCapitalised(textOf(row))),
      onlyWords(hasClue),
      onlyWords((row) => !row.bold),
      standsInCapitals,
    ].filter(Boolean).length;
    // A first line with a capital and several words is a title if a known title or heading follows it.
    const isFrontMatter = (row: Row, index: number): boolean =>
      isNamed(row) ||
      (!hasClue(row) && (byline.test(textOf(row)) || (index === 0 && isNamed(last) && isPhrase(row))));
    if (top.every(isFrontMatter) && !most(body, isNamed) && (top.some(isNamed) || signs > 0)) return true;
    const isAlone = top.length === 1;
    if (isAlone && (standsInCapitals || signs >= (inDocument && isPhrase(last) ? 1 : 2))) return true;
    const isDoubleSpaced = most(rest.slice(1), (row, index) => followsGap(row, rest[index]));
    if (isDoubleSpaced || !followsGap(rest[0] as Row, last)) return false;
    return (
      signs > 0 || onlyWords((row) => wordCount(textOf(row)) === 1) || (isAlone && isTitleLike(textOf(last)))
    );
  }

  for (let size = Math.min(maxTitles, sample.length - 1); size > 0; size--) {
    if (areTitles(sample.slice(0, size), sample.slice(size))) return size;
  }
  const [first, second] = sample;
  return first && second && !first.isItem && isColumnName(textOf(first)) ? 1 : 0;
}
