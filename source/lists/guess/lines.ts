import {type Block, type Row, textOf} from '../blocks.ts';
import type {Mark, ReadOptions, TableLayout} from '../layout.ts';

type LineDoubt = 'header' | 'mayBeHeader' | 'heading' | 'oddRow' | 'keptWhole' | 'someCut' | 'clueBelow';
/** A row, with as much of its text as it takes to judge it, and what has been decided about it. */
export type Line = Row & {start: string; depth: number; followsGap: boolean; mark?: Mark; doubt?: LineDoubt};
type Layout = Pick<TableLayout, 'markers' | 'separator' | 'pairing' | 'header' | 'names' | 'isVerbatim'>;
/** Some lines of a block, and their layout, which each step of the guess adds to. */
export type Table = {block: Block; lines: Line[]; options: ReadOptions; layout: Layout};
type Test<Item> = (item: Item, index: number) => unknown;

export function lineOf(row: Row, before?: Row): Line {
  const depth = row.depth ?? (row.marker || textOf(row)).search(/\S|$/);
  // A rule between lines parts them as a blank line does.
  const isNext = before && row.line <= (before.lastLine ?? before.line) + 1 && /\p{L}/u.test(textOf(before));
  return Object.assign({start: textOf(row).slice(0, 300).trim(), depth, followsGap: !isNext}, row);
}

export function doubt(kind: LineDoubt, line: Line | false | undefined): void {
  if (line) line.doubt ??= kind;
}

export const unmarkedIn = (lines: readonly Line[]): Line[] => lines.filter(({mark}) => !mark);

/** The part of some items that passes a test, from 0 to 1. */
export const share = <Item>(items: readonly Item[], test: Test<Item>): number =>
  items.filter(test).length / Math.max(1, items.length);
export const most = <Item>(items: readonly Item[], test: Test<Item>): boolean => share(items, test) > 0.5;
