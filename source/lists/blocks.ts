import type {ListMessages} from '../messages/en/lists.ts';
import {shorten, tidy} from '../words/text.ts';
import type {Mark, ReadOptions, Role} from './layout.ts';

// What every format is turned into: all that the file itself says, and nothing that has to be guessed.

export type Row = {
  /** Its line in a text file. Other formats count their rows, paragraphs or cards. */
  readonly line: number;
  /** Where it ends, if it takes several lines. */
  readonly lastLine?: number;
  /** A line of text is one cell, until a layout cuts it. */
  readonly cells: readonly string[];
  /** The level of a heading, from 1. */
  readonly heading?: number;
  readonly isBold?: boolean;
  readonly boldStart?: string;
  readonly isCode?: boolean;
  /** The bullet or number of an item in a list, and how far the row is indented or nested. */
  readonly marker?: string;
  readonly depth?: number;
  /** Why the format itself would not play it. */
  readonly fault?: Mark;
  /** Set where the format itself knows the answer and its clue, whatever the columns hold. */
  readonly entry?: {readonly answer: string; readonly clue?: string};
  /** The deck or title that it belongs to. For a heading, the name that tells it from the others. */
  readonly subject?: string;
};

export type Block = {
  /** `lines` are still to be cut, `cells` may have titles and a header among them, and `records` have neither. */
  readonly kind: 'lines' | 'cells' | 'records';
  readonly rows: readonly Row[];
  /** The columns' names and roles, where the format keeps them outside the rows. */
  readonly names?: readonly string[];
  readonly columns?: readonly Role[];
  /** The column that holds the key under which JSON has each row. */
  readonly keyColumn?: number;
  /** Set in a workbook of several sheets. */
  readonly sheet?: string;
  readonly separator?: string;
  readonly isVerbatim?: boolean;
};

export type Format = keyof ListMessages['layout']['formats'];

export type Contents = {
  readonly format: Format;
  readonly blocks: readonly Block[];
  /** The language that the file gives for each column. */
  readonly languages?: readonly string[];
  readonly hasHidden?: boolean;
  readonly decoded?: {readonly text: string; readonly encoding: string; readonly isGuessed?: boolean};
};

/** Counts what a read takes in: a number of bytes, or the cells of a new row. It throws when that is too much. */
export type Pace = (cost: number | readonly string[]) => void;

/** Runs a stretch of work that has no waiting in it. A host may throw to cut it short. */
export type Timed = <Result>(work: () => Result) => Result;

export type Context = {readonly options: ReadOptions; readonly pace: Pace; readonly timed: Timed};

/** The first rows decide how all are read, which keeps a huge file cheap. */
export const sampleOf = <Item>(items: readonly Item[]): Item[] => items.slice(0, 1000);

export type Cells = Pick<Row, 'cells'>;

export const filledCells = ({cells}: Cells): string[] => cells.map((cell) => cell.trim()).filter(Boolean);
const isFilled = (cell: string): boolean => cell.trim() !== '';
export const hasClue = ({cells}: Cells): boolean => cells.findIndex(isFilled) < cells.findLastIndex(isFilled);
export const textOf = (row: Cells): string =>
  row.cells.length > 1 ? filledCells(row).join('\t') : (row.cells[0] ?? '');

/** A piece of the file, safe and short enough to go in a message. */
export const excerpt = (text: string, length: number = 40): string =>
  shorten(tidy(text.slice(0, 200)), length);

/** Names each path by its last part, or by as many parts as tell it from the others: "French / Week 1". */
export function distinctNames<Key>(paths: ReadonlyMap<Key, readonly string[]>): Map<Key, string> {
  const endings = [...paths.values()].map((path) => [1, 2, 3, 4].map((n) => path.slice(-n).join(' / ')));
  const counts = new Map<string, number>();
  for (const distinct of new Map(endings.map((all) => [all[3], all])).values())
    for (const name of new Set(distinct)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = endings.map((all) => all.find((name) => counts.get(name) === 1) ?? all[3]);
  return new Map([...paths.keys()].map((key, index) => [key, names[index] ?? '']));
}
