import type {ListMessages} from '../messages/en/lists.ts';
import {shorten, tidy} from '../words/text.ts';
import type {Collector} from './collector.ts';

export type ReadOptions = {
  /** Which column holds the answers, from 1. */
  readonly answerColumn?: number;
  /** Takes each whole line as an answer, with no clues, titles or headings. */
  readonly onePerLine?: boolean;
  readonly encoding?: string;
  /** Says that the first row is, or is not, a header. */
  readonly header?: boolean;
  /** Keeps every line's entry, for a game that picks by position in the file. */
  readonly keepRepeats?: boolean;
};

/** What every step of reading one file shares. */
export type Context = {readonly options: ReadOptions; readonly say: ListMessages; readonly log: Collector};

export type Row = {
  /** Its line in a text file. Other formats count their rows, paragraphs or cards. */
  readonly line: number;
  /** Where it ends, if it takes several lines. */
  readonly lastLine?: number;
  readonly cells: readonly string[];
  /** The line as it was typed, if it was cut into cells. */
  readonly text?: string;
  /** The format marks it as a heading. */
  readonly heading?: boolean;
  /** The format sets it off, in bold or as the head of a table. */
  readonly bold?: boolean;
  /** It had a bullet or number, so it is no title. */
  readonly isItem?: boolean;
  /** Set where the format itself knows the answer and its clue, whatever the columns hold. */
  readonly entry?: {readonly answer: string; readonly clue?: string};
  /** The deck or title that it belongs to. */
  readonly subject?: string;
};

/** What every format is turned into. */
export type Table = {
  readonly rows: readonly Row[];
  /** The rest of a long text. Each is made as it is read, once, so that all are never in memory together. */
  readonly laterRows?: Iterable<Row>;
  /**
   * - `grid`: columns, whose meaning a header or their contents must show.
   * - `lines`: a word, then perhaps its clue.
   * - `words`: every cell is an answer.
   * - `records`: columns with no titles or headings among the rows.
   */
  readonly kind: 'grid' | 'lines' | 'words' | 'records';
  /** Names of the columns that the format keeps outside the rows. */
  readonly names?: readonly string[];
  /** The sheet or heading that the table is under. */
  readonly section?: string;
  /** Set in a workbook of several sheets, for messages. */
  readonly sheet?: string;
  /** Set where a clue may hold the separator without quotes. */
  readonly looseSeparator?: string;
  /** A document has prose among its words, and uses tables merely to lay words out. */
  readonly inDocument?: boolean;
};

/** The first rows decide how all are read, which keeps a huge file cheap. */
export const sampleSize: number = 1000;

export function sampleOf<Item>(items: readonly Item[]): Item[] {
  return items.slice(0, sampleSize);
}

export function* allRows({rows, laterRows = []}: Table): Generator<Row> {
  yield* rows;
  yield* laterRows;
}

export function filledCells({cells}: Row): string[] {
  return cells.map((cell) => cell.trim()).filter((cell) => cell !== '');
}

export function hasClue(row: Row): boolean {
  return row.cells.length > 1 && filledCells(row).length > 1;
}

export function textOf(row: Row): string {
  return row.text ?? filledCells(row).join('\t');
}

type Placed = {readonly line: number; readonly lastLine?: number};

export function followsGap(row: Placed, before: Placed | undefined): boolean {
  return before === undefined || row.line > (before.lastLine ?? before.line) + 1;
}

/** The part of some items that passes a test, from 0 to 1. */
export function share<Item>(items: readonly Item[], test: (item: Item, index: number) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** Over half. */
export function most<Item>(items: readonly Item[], test: (item: Item, index: number) => boolean): boolean {
  return share(items, test) > 0.5;
}

/** The bar for evidence that is strong enough to overrule the plain reading. */
export function nearlyAll<Item>(
  items: readonly Item[],
  test: (item: Item, index: number) => boolean,
): boolean {
  return share(items, test) >= 0.8;
}

export function wordCount(text: string): number {
  return text.slice(0, 500).match(/\S+/g)?.length ?? 0;
}

/** A piece of the file, safe and short enough to go in a message. */
export function excerpt(text: string, length: number = 40): string {
  return shorten(tidy(text.slice(0, 200)), length);
}

/** Names each path by its last part, or by as many parts as tell it from the others: "French / Week 1". */
export function distinctNames(paths: readonly (readonly string[])[]): string[] {
  const ending = (path: readonly string[], length: number): string => path.slice(-length).join(' / ');
  const owners = new Map<string, Set<string>>();
  for (const path of paths) {
    for (const index of path.keys()) {
      const name = ending(path, index + 1);
      owners.set(name, (owners.get(name) ?? new Set<string>()).add(path.join('\n')));
    }
  }
  return paths.map((path) => {
    const names = path.map((_, index) => ending(path, index + 1));
    return names.find((name) => owners.get(name)?.size === 1) ?? names.at(-1) ?? '';
  });
}
