import {plainStyle, restyle, type Style, styleNumbered, switchStyle} from './style.ts';

/**
 * A line of a frame. Each cell is one number, so that comparing two is quick: the number of its style
 * above the low sixteen bits, which hold its character. A space has the style that it looks like.
 */
export type Row = readonly number[];

/** Neighbouring characters that can be written in one style. */
export type Run = {
  readonly row: number;
  readonly column: number;
  text: string;
  style: Style;
  isBlank: boolean;
};

const [escapeCode, space] = [27, 32];

const cellOf = (style: Style, code: number): number => (style.number << 16) | code;
const styleIn = (cell: number): Style => styleNumbered(cell >> 16);
const characterIn = (cell: number): string => String.fromCharCode(cell & 0xffff);

const blankCell = cellOf(plainStyle, space);

/** Rows are read into this and then copied, which is quicker than growing each one cell by cell. */
const workspace: number[] = [];

/** Reads a line that holds only text and SGR sequences. */
export function rowOf(line: string, reduce: (style: Style) => Style): Row {
  let width = 0;
  let style = plainStyle;
  let inked = cellOf(plainStyle, 0);
  let blank = blankCell;
  for (let at = 0; at < line.length; at++) {
    const code = line.charCodeAt(at);
    if (code === escapeCode) {
      const end = line.indexOf('m', at);
      if (end < 0) break;
      style = restyle(style, line, at + 2, end);
      const shown = reduce(style);
      inked = cellOf(shown, 0);
      blank = cellOf(shown.ofSpace, space);
      at = end;
    } else workspace[width++] = code === space ? blank : inked | code;
  }
  return workspace.slice(0, width);
}

/** Writes a row from its first column, and leaves the placing of each character to the terminal. */
export function wholeRow(row: Row): string {
  let bytes = '';
  let pen = plainStyle;
  for (const cell of row) {
    bytes += switchStyle(pen, styleIn(cell)) + characterIn(cell);
    pen = styleIn(cell);
  }
  return bytes + switchStyle(pen, plainStyle);
}

/** Writing this many unchanged cells again takes no more bytes than moving the cursor past them. */
const shortGap = 4;

/** A run can go on through its own style, and through spaces on its paper. */
const continues = (run: Run, cell: number): boolean =>
  cell >> 16 === run.style.number || cell === cellOf(run.style.ofSpace, space);

function bridges(run: Run, cells: Row, column: number): boolean {
  const end = run.column + run.text.length;
  if (column - end > shortGap) return false;
  for (let at = end; at < column; at++) if (!continues(run, cells[at] ?? blankCell)) return false;
  return true;
}

/** The runs that turn one row into another. Each character must take one column. */
export function changedRuns(row: number, before: Row, after: Row, columns: number): Run[] {
  const width = Math.min(columns, Math.max(before.length, after.length));
  const runs: Run[] = [];
  let run: Run | undefined;
  for (let column = 0; column < width; column++) {
    const cell = after[column] ?? blankCell;
    if (cell === (before[column] ?? blankCell)) continue;
    const style = styleIn(cell);
    // A run that is all spaces so far can take on any ink.
    const fits = run && (continues(run, cell) || (run.isBlank && style.ofSpace === run.style));
    if (!run || !fits || !bridges(run, after, column)) {
      run = {row, column, text: '', style, isBlank: true};
      runs.push(run);
    }
    for (let at = run.column + run.text.length; at <= column; at++) {
      const added = after[at] ?? blankCell;
      run.text += characterIn(added);
      if ((added & 0xffff) === space) continue;
      run.style = styleIn(added);
      run.isBlank = false;
    }
  }
  return runs;
}
