import {fold} from '../../words/text.ts';
import {type Row, textOf} from '../blocks.ts';
import {nameIn} from '../column-names.ts';
import {headingName} from '../cut.ts';
import {isPartOfSpeech} from '../parts-of-speech.ts';

// What a piece of text looks like. Every rule of the guess is made of these tests.

type Test<Item> = (item: Item, index: number) => boolean;

/** The part of some items that passes a test, from 0 to 1. */
export const share = <Item>(items: readonly Item[], test: Test<Item>): number =>
  items.length === 0 ? 0 : items.filter(test).length / items.length;

export const most = <Item>(items: readonly Item[], test: Test<Item>): boolean => share(items, test) > 0.5;

export const nearlyAll = <Item>(items: readonly Item[], test: Test<Item>): boolean =>
  share(items, test) >= 0.8;

export const wordCount = (text: string): number => text.slice(0, 500).match(/\S+/g)?.length ?? 0;

/** As much of a row as it takes to judge it. */
export const startOf = (row: Row): string => textOf(row).slice(0, 300).trim();

export const isCapitalised = (text: string): boolean => /^\P{L}*\p{Lu}/u.test(text);

/** "a small pet", "to walk", "What purrs?" */
export function isDescription(text: string): boolean {
  return /^(?:an?|the|to|something|someone|it|used|where|when) \P{Lu}|\S \S+ \S+[.?]$/u.test(
    text
      .trim()
      .slice(0, 500)
      .replace(/^./, (first) => first.toLowerCase()),
  );
}

export const isWordLike = (text: string): boolean =>
  wordCount(text) <= 3 && /\p{L}/u.test(text) && !isDescription(text);

/** "glacier" and "a slow river of ice", as against "Easy come" and "easy go". */
export const explains = (word: string, clue: string): boolean =>
  wordCount(clue) >= wordCount(word) * 2 + 2 || (wordCount(word) === 1 && isDescription(clue));

/** What comes before the first thing that may be a separator. */
export const headOf = (row: Row): string =>
  (row.boldStart ?? startOf(row)).split(/\t|\s[-–—=]+\s|[:：—|]|\s[([]/, 1)[0] ?? '';

/** Whether a line that is not yet cut has more than its word, and a note in brackets. */
export const goesOn = (row: Row): boolean =>
  /\p{L}/u.test(
    startOf(row)
      .slice(headOf(row).length)
      .replace(/^\s*[([].*[)\]]$/, ''),
  );

/** "Example: …", "noun - …" or "adj. …", which say more about a word that stands above. */
export function isDetail(row: Row): boolean {
  const name = nameIn(headOf(row));
  const isLabel = name?.isExact && name.meaning !== 'answer' && goesOn(row);
  return isLabel || isPartOfSpeech(headOf(row)) || /^(?:n|v[it]?|adj|adv)\. /.test(startOf(row));
}

/** A word, with or without a clue, or a list of words. */
export function isEntryLike(row: Row): boolean {
  const head = headOf(row);
  if (isDetail(row)) return false;
  if (goesOn(row)) return wordCount(head) <= 5 && /\p{L}/u.test(head);
  return !/\s.*[.!?]$/.test(head) && head.split(/[,;]/).every((item) => item === '' || isWordLike(item));
}

const numbered: RegExp =
  /^(?:week|unit|lesson|chapter|list|grade|session|semaine|le[cç]on|semana|unidad|lecci[oó]n|woche|lektion|kapitel) ?#?\d(?!.*[\t,;|] ?[^\s,;|])/i;
const announcing: RegExp = /^(?!\d|.* [-–—=] )[^:,\t;|]+:[,;|]*$|^\[[^[\]]{2,40}\]$|^[=*-]{2,} .* [=*-]{2,}$/;

/** "Animals:", "[Animals]" and "Week 1" head what follows, wherever they stand. */
export const saysHeading = (text: string): boolean => numbered.test(text) || announcing.test(text);

/** Could be a heading, if something sets it off from the lines below. */
export function mayHead(text: string): boolean {
  const name = headingName(text);
  return isCapitalised(name) && wordCount(name) <= 5 && !/[\t,;|:=]| [-–—] |[.!?]$/.test(name);
}

const titleWord: RegExp =
  /\b(?:words|(?:word ?)?list[ae]?|vocab\w*|spellings?|glossary|terms|mots|palabras|worter|vokabeln|(?:week|unit|lesson|year|grade) \d+)\b/;

/** "Spelling list" or "Teacher: Mr Jones". */
export function saysTitle(text: string): boolean {
  if (/^(?:Title|Topic|Theme|Subject|Category|Teacher|Class|Date|Due): /.test(text)) return true;
  const isShort = wordCount(text) > 1 && (wordCount(text) <= 4 || /\d/.test(text));
  return isShort && /^\W*[\p{Lu}\d]/u.test(text) && titleWord.test(fold(text));
}

/** "Name: ____" on a worksheet. */
export const isFormField = (text: string): boolean =>
  /^(?:name|date|class)\s?:$|^(?:\S+ )?(?:name|date|class|score|signature|nom|nombre|datum)\s?:?\s{0,9}_{3}/i.test(
    text,
  );

/** A note, a credit or a word to the pupils. */
export const isRemark = (text: string): boolean =>
  /^(?:Note|Example|Source|Direction|Instruction|Homework)s?: |^\([^()]* [^()]*\)$|https?:\/\/|©/.test(
    text,
  ) ||
  /^(?:please|practi[sc]e|study|learn|write|test|quiz)\b.* (?:words?|homework|\w{3,6}day)\b.*[.!]$/i.test(
    text,
  );

/** The name of a part that is about the list, and holds none of its words. */
export const isAside = (name: string): boolean =>
  /^\W*(?:(?:table of )?contents|toc|licen[cs]e|contribut\w+|how to \w+.*|credits|references|sources?|see also|install\w*|usage|acknowledge?ments|instructions|read ?me|to ?do|changelog|(?:useful )?links|further reading|related|thanks|features|answer key|author|about(?: this.*)?|getting started)\W*$/i.test(
    name,
  );
