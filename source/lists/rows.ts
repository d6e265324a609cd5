import {Collector} from './collector.ts';

export type Line = {readonly number: number; readonly start: number; readonly text: string};
/** A line cut into cells. A quoted cell can carry it on to `lastLine`. */
export type Row = {
  readonly line: number;
  readonly lastLine: number;
  readonly text: string;
  readonly cells: readonly string[];
  readonly fault?: string;
};
export type Splitter = (line: Line) => Row;

const sampleSize: number = 1000;
// "#1 cat" is a numbered word and "#,Word" a header.
const comment: RegExp = /^ *(?:#(?!\d+[.):]?\s| ?[,;\t|] ?\S)|\/\/|```)/;
const emptyOrRule: RegExp = /^(?:[\s,;|]*|[-=_*~|:+\s]{3}[-=_*~|:+\s,;]*|"",[",]*)$/;

export function rowOf(line: Line, cells: readonly string[]): Row {
  return {line: line.number, lastLine: line.number, text: line.text, cells};
}

/** Yields the rows one by one, so that memory goes on entries alone. */
export function* rowsOf(text: string, split: Splitter, collector: Collector): Generator<Row> {
  let taken = 0;
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const line: Line = {number, start, text: text.slice(start, end)};
    start = end + 1;
    if (number <= taken || line.text === '') continue;
    if (comment.test(line.text)) {
      collector.remark(number, 'Comments are passed over');
    } else if (emptyOrRule.test(line.text)) {
      if (/[^\s,;|"]/.test(line.text)) collector.remark(number, 'Ruled lines are passed over');
    } else if (!collector.dropsRepeat(line.text)) {
      const row = split(line);
      taken = row.lastLine;
      yield row;
    }
  }
}

/** The first rows, trimmed to a size that is cheap to examine many times. */
export function sampleOf(text: string, split: Splitter = (line) => rowOf(line, [line.text])): Row[] {
  const sample: Row[] = [];
  const splitStart: Splitter = (line) => split({...line, text: line.text.slice(0, 20_000)});
  for (const row of rowsOf(text, splitStart, new Collector())) {
    const cells = row.cells.slice(0, 50).map((cell) => cell.slice(0, 300));
    if (sample.push({...row, text: row.text.slice(0, 500), cells}) === sampleSize) break;
  }
  return sample;
}

export function filledCells({cells}: Row): string[] {
  return cells.map((cell) => cell.trim()).filter((cell) => cell !== '');
}

/** The part of some items that passes a test, from 0 to 1. */
export function share<Item>(items: readonly Item[], test: (item: Item, index: number) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function wordCount(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}
