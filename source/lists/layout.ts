import type {ListMessages} from '../messages/en/lists.ts';
import type {Format} from './blocks.ts';

export type Role = 'answer' | 'clue' | 'pos' | 'subject' | 'language' | 'unused';

/** Why a row is no entry of its own. Those under `skip` may be words that are lost, and so are reported. */
export type Mark = keyof ListMessages['marks'] | keyof ListMessages['skip'];

/** How one table of a file is read. */
export type TableLayout = {
  /** Which block of the file it is in, from 0, and its first and last line there. */
  readonly block: number;
  readonly sheet?: string;
  readonly lines: readonly [first: number, last: number];
  /** The kinds of bullet or number that are taken off the lines. */
  readonly markers: readonly string[];
  /** The text between columns, or the name of a way to cut a line. */
  readonly separator: string;
  /** One row for each entry; two rows; or a row for each of `names`, which starts with that name. */
  readonly pairing: 'none' | 'clueBelow' | 'labels';
  readonly header: number | null;
  readonly names: readonly string[];
  /** Each column of answers takes the clue to its right. */
  readonly columns: readonly Role[];
  /** Nothing is taken out of a cell, such as a part of speech in brackets. */
  readonly isVerbatim: boolean;
  /** The rows that are not plain entries, by line. */
  readonly rows: Readonly<Record<number, Mark>>;
  /** Tables that were guessed to have the same columns share a number, and the preview edits them together. */
  readonly group: number;
};

export type Layout = {
  readonly format: Format;
  readonly encoding: string | null;
  /** A workbook has sheets, rows or columns that its user cannot see. */
  readonly hasHidden: boolean;
  readonly tables: readonly TableLayout[];
};

/** What the user says about a list, in flags or in the preview. It overrules the guess. */
export type ReadOptions = {
  /** From 1. A `clueColumn` of 0 means no clues. */
  readonly answerColumn?: number;
  readonly clueColumn?: number;
  readonly separator?: string;
  readonly skipRows?: number;
  readonly clueBelow?: boolean;
  /** Takes each whole line as an answer, with no clues, titles or headings. */
  readonly onePerLine?: boolean;
  readonly encoding?: string;
  /** A language tag, or `anyLanguage`. */
  readonly letters?: string;
  /** Says that the first row is, or is not, a header. */
  readonly header?: boolean;
  /** The roles of the columns, for each `group` of tables. */
  readonly columns?: Readonly<Record<number, readonly Role[]>>;
  /** By `rowKey`: true puts a row back, and false leaves it out. */
  readonly rows?: Readonly<Record<string, boolean>>;
  /** Keeps every line's entry as it is, for a game that picks by position in the file. */
  readonly keepRepeats?: boolean;
  /** Takes no layout at all. Each answer is a run of characters between white space, or all the text of a row. */
  readonly raw?: 'runs' | 'rows';
  /** Which of its rows the reading is to bring for the preview. */
  readonly show?: {readonly group?: number; readonly from?: number};
};

/** The tag that BCP 47 has for no language in particular. */
export const anyLanguage: string = 'und';

export const rowKey = (sheet: string | undefined, line: number): string => `${sheet ?? ''}:${line}`;

/** The flags about a list, out of all that a command line asks for. */
export function listOptionsOf(asked: ReadOptions): ReadOptions {
  const {answerColumn, clueColumn, separator, skipRows, clueBelow, onePerLine, encoding, letters} = asked;
  return {answerColumn, clueColumn, separator, skipRows, clueBelow, onePerLine, encoding, letters};
}

/** Gives a column a role. Answers and clues swap places, and any other column that had the role is then unused. */
export function withRole(columns: readonly Role[], column: number, role: Role): Role[] {
  const old = columns[column] ?? 'unused';
  const isPair = /answerclue|clueanswer/.test(old + role);
  const swapped = isPair && !hasManyAnswers(columns) ? (role === 'answer' ? 'clue' : 'answer') : 'unused';
  const moves = role !== 'unused' && !(role === 'clue' && hasManyAnswers(columns));
  return columns.map((each, index) => (index === column ? role : moves && each === role ? swapped : each));
}

export const hasManyAnswers = (columns: readonly Role[]): boolean =>
  columns.indexOf('answer') !== columns.lastIndexOf('answer');
