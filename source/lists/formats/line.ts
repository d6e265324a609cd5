import {type Context, type Row, wordCount} from '../rows.ts';
import {isHeadingText} from '../titles.ts';
import {headingOf, isPartOfSpeech, isWordLike} from '../vocabulary.ts';

/** A line of a text file, or a paragraph of a document, before it is cut into cells. */
export type Line = {
  readonly line: number;
  readonly lastLine?: number;
  /** Without its bullet or number. */
  readonly text: string;
  /** The bullet or number of an item in a list. */
  readonly marker?: string;
  /** How far it is indented or nested. */
  readonly depth?: number;
  /** The level of a heading, from 1. */
  readonly heading?: number;
  /** Its start, or all of it, that is in bold. */
  readonly bold?: string;
  /** The clue, if that stood on a line of its own. */
  readonly clue?: string;
  /** A document's table takes the place of one line, which has no text. */
  readonly rows?: readonly Row[];
};

const separator: RegExp = /\t|\s[-–—=]+\s|[:：—|]|\s\(|\s\[/;

/** An item lies deeper than a plain line with the same indent. */
export function depthOf({depth = 0, marker}: Line): number {
  return depth + (marker === undefined ? 0 : 1);
}

export function isTitle({heading, text}: Line): boolean {
  return heading !== undefined || isHeadingText(text);
}

/** What comes before the first separator, or all of a line that has none. */
export function headOf({text, bold}: Line): string {
  return (bold || text).trim().slice(0, 300).split(separator, 1)[0] ?? '';
}

export function hasClue(line: Line): boolean {
  const rest = line.text.trim().slice(headOf(line).length, 300);
  return line.clue !== undefined || /\p{L}/u.test(rest.replace(/^\s*[([].*[)\]]$/, ''));
}

/** "Example: …", "noun - …" or "adj. …", which say more about a word that stands above. */
export function isDetail(line: Line): boolean {
  const head = headOf(line);
  const heading = headingOf(head);
  const labels =
    (heading?.isExact && heading.role !== 'answer') || /^(?:antonyms?|e\.g\.|usage|origin)$/i.test(head);
  return isPartOfSpeech(head) || /^\s*(?:n|v[it]?|adj|adv)\. /.test(line.text) || (labels && hasClue(line));
}

/** A word, with or without a clue, or a list of words. */
export function isEntryLike(line: Line): boolean {
  const head = headOf(line);
  if (isDetail(line)) return false;
  if (hasClue(line)) return wordCount(head) <= 5 && /\p{L}/u.test(head);
  return !/\s.*[.!?]$/.test(head) && head.split(/[,;]/).every((item) => item === '' || isWordLike(item));
}

/** Makes a heading of a line that the format does not mark as one. It ranks below all that are marked. */
export function asHeading(line: Line, {say, log}: Context): Line {
  log.guess(say.headings, line.line);
  return {...line, heading: 7 + (line.depth ?? 0)};
}
