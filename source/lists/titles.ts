import {fold} from '../words/text.ts';
import {filledCells, followsGap, hasClue, most, nearlyAll, type Row, textOf, wordCount} from './rows.ts';
import {isCapitalised} from './vocabulary.ts';

const numbered: RegExp =
  /^\s*(?:week|unit|lesson|chapter|list|grade|session|semaine|le[cç]on|semana|unidad|lecci[oó]n|woche|lektion|kapitel) ?#?\d/i;
const formField: RegExp =
  /^\s*(?:name|date|class)\s?:\s*$|^\s*(?:\S+ )?(?:name|date|class|score|signature|nom|nombre|datum)\s?:?\s{0,9}_{3}/i;
const banner: RegExp = /^\s*(?:\[[^[\]]{2,40}\]|[=*-]{2,} .* [=*-]{2,})\s*$/;
// Whose list it is, and for when.
const byline: RegExp =
  /^(?:Title|Topic|Theme|Subject|Category|Teacher|Class|Date|Due): |^M(?:rs?|s|iss)\.? |\bRoom \d|\d\w\w Grade|\d, 20\d\d$/;
const instruction: RegExp =
  /^(?:please|practi[sc]e|study|learn|write|test|quiz)\b.* (?:words?|homework|(?:mon|tues|wednes|thurs|fri)day)\b.*[.!]$/i;
const titleWord: RegExp =
  /\b(?:words|(?:word ?)?list[ae]?|vocab\w*|spellings?|glossary|terms|mots|palabras|worter|vokabeln|(?:week|unit|lesson|year|grade) \d+)\b/;
const columnName: RegExp =
  /^(?:words?|answers?|phrases?|terms|vocab(?:ulary)?|spellings|mots?|palabras?|wort|worter|parole|слов[оа])$/;
const aside: RegExp =
  /^\W*(?:(?:table of )?contents|toc|licen[cs]e|contribut\w+|how to \w+.*|credits|references|sources?|see also|install\w*|usage|acknowledge?ments|instructions|read ?me|to ?do|changelog|(?:useful )?links|resources|answer key|author|about(?: this.*)?|getting started)\W*$/i;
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

/** Finds the headings that only their look sets apart. It takes two or more, all alike, each with words below. */
export function styledHeadings(sample: readonly Row[]): (row: Row, before: Row | undefined) => boolean {
  const isCapital = (row: Row): boolean => isCapitalised(textOf(row));
  const styles: {test: (row: Row) => boolean; needsGap: boolean}[] = [
    {test: (row) => row.bold === true, needsGap: false},
    // Short words in capitals may be NASA and UFO.
    {test: (row) => isShouted(textOf(row)), needsGap: !sample.some((row) => /\p{Lu}{6}/u.test(textOf(row)))},
    {test: (row) => !hasClue(row), needsGap: true},
    {test: isCapital, needsGap: sample.some((row) => isCapital(row) === hasClue(row))},
  ];
  for (const {test, needsGap} of styles) {
    // Titles may stand above the first heading.
    const start = sample.findIndex((row) => !test(row) && !isTitleLike(textOf(row))) - 1;
    const body = start < 0 || start >= maxTitles ? [] : sample.slice(start);
    const heads = (row: Row, before: Row | undefined): boolean =>
      test(row) && mayHead(textOf(row)) && (!needsGap || row === body[0] || followsGap(row, before));
    const fits = (row: Row, index: number): boolean => {
      const [before, after] = [body[index - 1], body[index + 1]];
      if (!test(row)) return !needsGap || (before !== undefined && test(before)) || !followsGap(row, before);
      return after !== undefined && !test(after) && (heads(row, before) || isHeadingText(textOf(row)));
    };
    const [count, cells] = [
      body.filter((row) => test(row) && !isHeadingText(textOf(row))).length,
      body.flatMap(filledCells).length,
    ];
    if (count > 1 && count < cells / 2 && body.every(fits)) return heads;
  }
  // Among words with clues, one bold line alone is a heading.
  const isSetOff = (row: Row): boolean => row.bold === true && !hasClue(row);
  return nearlyAll(
    sample.filter((row) => !isSetOff(row)),
    hasClue,
  )
    ? isSetOff
    : () => false;
}

/** How many rows at the top of a list with no header are titles. It takes two signs, or a name such as "Spelling list". */
export function countTitles(
  sample: readonly Row[],
  isHeading: (row: Row) => boolean,
  expectsTitle: boolean,
): number {
  const isNamed = (row: Row): boolean => {
    const text = textOf(row);
    if (
      isHeading(row) ||
      isFormField(text) ||
      isInstruction(text) ||
      /^\w+: /.test(byline.exec(text)?.[0] ?? '')
    )
      return true;
    return !hasClue(row) && isTitleLike(text) && (wordCount(text) <= 4 || /\d/.test(text));
  };
  const isFrontMatter = (row: Row): boolean => isNamed(row) || (byline.test(textOf(row)) && !hasClue(row));

  for (let size = Math.min(maxTitles, sample.length - 1); size > 0; size--) {
    const [top, rest] = [sample.slice(0, size), sample.slice(size)];
    const body = rest.filter((row) => !isHeading(row));
    const unlike = (test: (row: Row) => boolean): boolean =>
      body.length >= Math.max(2, size) && !top.some(test) && nearlyAll(body, test);
    const apart =
      followsGap(rest[0] as Row, top.at(-1)) &&
      !most(rest.slice(1), (row, index) => followsGap(row, rest[index]));
    const signs = [
      unlike((row) => !isCapitalised(textOf(row))),
      unlike(hasClue),
      unlike((row) => !row.bold),
      unlike((row) => !isShouted(textOf(row))) && top.every((row) => /\p{Lu}{6}/u.test(textOf(row))),
    ].filter(Boolean).length;
    const wordy = unlike((row) => wordCount(textOf(row)) === 1);
    const named = top.every(isFrontMatter) && (top.some(isNamed) || signs > 0) && !most(body, isNamed);
    const endsNamed = isNamed(top.at(-1) as Row) && !isHeading(top.at(-1) as Row);
    if (named || (size === 1 && signs + Number(expectsTitle && wordCount(textOf(top[0] as Row)) > 1) > 1))
      return size;
    if ((apart || endsNamed) && (signs > 0 || wordy || (size === 1 && isTitleLike(textOf(top[0] as Row)))))
      return size;
  }
  return sample.length > 1 && isColumnName(textOf(sample[0] as Row)) ? 1 : 0;
}
