import {type Block, type Row, textOf} from './blocks.ts';
import {meaningOf} from './column-names.ts';
import {cutRow, isNamedCut, joinProse, labelled, markerPattern, unmarked} from './cut.ts';
import {hasManyAnswers, type Mark, type TableLayout} from './layout.ts';

/** A row in the layout's columns, with whatever the rows below it add. `follows` is the row that it adds to. */
export type Placed = {readonly row: Row; cells: readonly string[]; mark?: Mark; readonly follows?: number};

type Shape = Omit<TableLayout, 'block' | 'header' | 'isVerbatim' | 'group'>;

/** Where the first row at or after a line is. A block may hold thousands of tables. */
function indexOfLine(rows: readonly Row[], line: number): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rows[middle] as Row).line < line) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const rowsIn = ({rows}: Block, {lines: [first, last]}: Shape): readonly Row[] =>
  rows.slice(indexOfLine(rows, first), indexOfLine(rows, last + 1));

/** A clue may hold the separator without quotes. Its pieces go together again, where it is clear which they are. */
function fitted(cells: readonly string[], {columns, separator}: Shape): readonly string[] | undefined {
  const width = columns.length;
  const isLoose = !isNamedCut(separator) && !/^(?:cells|\t|\|)$/.test(separator) && !hasManyAnswers(columns);
  if (cells.length <= width || !isLoose) return cells;
  const filled = cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);
  const joined = filled.length <= width ? filled : joinProse(filled, separator);
  if (joined === filled || joined.length === width) return joined;
  return columns.at(-1) === 'clue'
    ? [...filled.slice(0, width - 1), filled.slice(width - 1).join(separator)]
    : undefined;
}

/** "Meaning: a pet" and ": a pet" are the clue "a pet". */
function clueIn(text: string): string {
  const [label, rest] = labelled(text);
  return meaningOf(label) === 'clue' ? rest : text.replace(/^\s*: /, '');
}

/** Cuts a table's rows into cells, and joins those that make one entry. */
export function* placedRows(block: Block, layout: Shape): Generator<Placed> {
  const {pairing, names, separator} = layout;
  const pattern = markerPattern(layout.markers);
  /** The last entry, which the next row may add to, and the rows since. */
  let open: Placed[] = [];
  for (const found of rowsIn(block, layout)) {
    const row = separator === 'cells' ? found : unmarked(found, pattern);
    const mark = layout.rows[row.line];
    const [entry] = open;
    const [label, rest] = pairing === 'labels' ? labelled(textOf(row)) : [];
    const column = label === undefined ? -1 : names.indexOf(label);
    const isSecond =
      pairing === 'clueBelow' ? entry?.cells.length === 1 : column > 0 && !entry?.cells[column];
    if (entry && (mark === 'below' || (mark === undefined && isSecond))) {
      const cells = [...entry.cells];
      const at = column < 0 ? Math.max(1, cells.length - 1) : column;
      cells[at] = rest ?? `${cells[at] ?? ''} ${clueIn(textOf(row))}`.trim();
      entry.cells = cells;
      open.push({row, cells: [textOf(row)], mark, follows: entry.row.line});
    } else if (mark !== undefined) {
      const placed = {row, cells: mark === 'heading' ? [textOf(row)] : cutRow(row, separator).cells, mark};
      if (entry) open.push(placed);
      else yield placed;
    } else {
      yield* open;
      const cut =
        column < 0 ? cutRow(row, separator).cells : names.map((name) => (name === label ? `${rest}` : ''));
      const cells = fitted(cut, layout);
      open = [{row, cells: cells ?? cut, mark: cells ? undefined : 'tooManyColumns'}];
    }
  }
  yield* open;
}
