import {type Row, textOf} from '../blocks.ts';
import {meaningOf} from '../column-names.ts';
import {cutRow, isLoose, labelled, markerPattern, unmarked} from '../cut.ts';
import {hasManyAnswers, type Mark, type TableLayout} from '../layout.ts';

/** A row in the layout's columns, with whatever the rows below it add. `follows` is the line that it adds to. */
export type Placed = {
  readonly row: Row;
  cells: readonly string[];
  readonly mark?: Mark;
  readonly follows?: number;
};

/** A clue may hold the separator without quotes. The cells that a row has too many go back into it. */
function fitted(cells: readonly string[], {columns, separator}: TableLayout): readonly string[] {
  if (cells.length <= columns.length) return cells;
  const clue = columns.indexOf('clue');
  const extra = cells.findLastIndex((cell) => cell.trim() !== '') + 1 - columns.length;
  if (extra <= 0 || clue < 0 || !isLoose(separator) || hasManyAnswers(columns)) return cells;
  return cells.toSpliced(clue, extra + 1, cells.slice(clue, clue + extra + 1).join(separator));
}

/** Cuts a table's rows into cells, and joins those that make one entry. */
export function* placedRows(rows: readonly Row[], layout: TableLayout): Generator<Placed> {
  const {pairing, names, separator, lines} = layout;
  const pattern = markerPattern(layout.markers);
  /** The last entry, which the next row may add to, and the rows since. */
  const open: Placed[] = [];
  for (const found of rows.filter(({line}) => line >= lines[0] && line <= lines[1])) {
    const row = separator === 'cells' ? found : unmarked(found, pattern);
    const [mark, entry] = [layout.rows[row.line], open[0]];
    const [label = '', rest = ''] = pairing !== 'none' || mark === 'below' ? labelled(textOf(row)) : [];
    const column = pairing === 'labels' ? names.indexOf(label) : -1;
    const isSecond =
      pairing === 'clueBelow' ? entry?.cells.length === 1 : column > 0 && !entry?.cells[column];
    if (entry && (mark === 'below' || (mark === undefined && isSecond))) {
      const [cells, at] = [[...entry.cells], column < 0 ? Math.max(1, entry.cells.length - 1) : column];
      const text = column >= 0 || meaningOf(label) === 'clue' ? rest : textOf(row).replace(/^: /, '');
      cells[at] = `${cells[at] ?? ''} ${text}`;
      entry.cells = cells;
      open.push({row, cells: [textOf(row)], follows: entry.row.line});
      continue;
    }
    const cells =
      column < 0 ? cutRow(row, separator).cells : names.map((name) => (name === label ? rest : ''));
    const placed = {row, cells: fitted(cells, layout), mark};
    if (mark === undefined) for (const done of open.splice(0)) yield done;
    if (mark === undefined || entry) open.push(placed);
    else yield placed;
  }
  yield* open;
}
