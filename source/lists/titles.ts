import {fold} from '../words/text.ts';
import {hasClue, type Row, textOf, wordCount} from './rows.ts';
import {isCapitalised} from './vocabulary.ts';

const numbered: RegExp =
  /^\s*(?:week|unit|lesson|chapter|list|grade|session|semaine|le[cç]on|semana|unidad|lecci[oó]n|woche|lektion|kapitel) ?#?\d/i;
const formField: RegExp =
  /^\s*(?:name|date|class)\s?:\s*$|^\s*(?:\S+ )?(?:name|date|class|score|signature|nom|nombre|datum)\s?:?\s{0,9}_{3}/i;
const banner: RegExp = /^\s*(?:\[[^[\]]{2,40}\]|[=*-]{2,} .* [=*-]{2,})\s*$/;
const titleField: RegExp = /^(?:Title|Topic|Theme|Subject|Category|Teacher|Class|Date|Due): /;
const instruction: RegExp =
  /^(?:please|practi[sc]e|study|learn|write|test|quiz)\b.* (?:words?|homework|(?:mon|tues|wednes|thurs|fri)day)\b.*[.!]$/i;
const titleWord: RegExp =
  /\b(?:words|(?:word ?)?list[ae]?|vocab\w*|spellings?|glossary|terms|mots|palabras|worter|vokabeln|(?:week|unit|lesson|year|grade) \d+)\b/;
const columnName: RegExp =
  /^(?:words?|answers?|phrases?|terms|vocab(?:ulary)?|spellings|mots?|palabras?|wort|worter|parole|слов[оа])$/;
const aside: RegExp =
  /^\W*(?:(?:table of )?contents|toc|licen[cs]e|contribut\w+|how to \w+.*|credits|references|sources?|see also|install\w*|usage|acknowledge?ments|instructions|read ?me|to ?do|changelog|(?:useful )?links|further reading|related|thanks|features|answer key|author|about(?: this.*)?|getting started)\W*$/i;

/** "Name: ____" on a worksheet. */
export function isFormField(text: string): boolean {
  return formField.test(text);
}

/** "Please practise these words every night." */
export function isInstruction(text: string): boolean {
  return text.length < 200 && instruction.test(text.trim());
}

/** "Note: test on Friday" or "(these are harder)". */
export function isNote(text: string): boolean {
  return /^(?:Note|Example|Source|Direction|Instruction|Homework)s?: |^\([^()]* [^()]{0,200}\)$/.test(
    text.slice(0, 500),
  );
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

export function isShouted(text: string): boolean {
  return /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
}

/** Whose list it is, and for when. */
export function isByline(text: string): boolean {
  return /^M(?:rs?|s|iss)\.? |\bRoom \d|\d\w\w Grade|\d, 20\d\d$/.test(text);
}

/** Its very words show that a row is no entry, as with "Spelling list" or "Teacher: Mr Jones". */
export function saysTitle(row: Row): boolean {
  const text = textOf(row);
  if (isFormField(text) || isInstruction(text) || titleField.test(text)) return true;
  return !hasClue(row) && isTitleLike(text) && (wordCount(text) <= 4 || /\d/.test(text));
}
