import {most, type Row} from './rows.ts';

type Cells = readonly string[];

/** Undoes the splits at a comma with a space after it, which is how prose has them. */
function joinProse(cells: Cells, separator: string): Cells {
  const joined: string[] = [];
  for (const cell of cells) {
    if (joined.length > 0 && /^ \S/.test(cell)) joined[joined.length - 1] += separator + cell;
    else joined.push(cell);
  }
  return joined;
}

/** How many columns a table has, when its clues may hold the separator without quotes. */
export function widthOf(
  rows: readonly Row[],
  separator: string | undefined,
  named: number | undefined,
): number {
  const split = rows.map(({cells}) => cells).filter((cells) => cells.length > 1);
  if (separator === undefined || split.length === 0) return Number.POSITIVE_INFINITY;
  const joined = split.map((cells) => joinProse(cells, separator).length);
  // Where every separator has a space after it, only the shortest row shows the width.
  const isTyped = most(joined, (width) => width === 1);
  const shortest = Math.min(...(isTyped ? split.map((cells) => cells.length) : joined));
  return named === undefined && !isTyped ? Math.max(...joined) : Math.max(named ?? 0, shortest);
}

/** Puts a row with too many cells back into the table's width, or gives null when that would be a guess. */
export function mend(cells: Cells, width: number, separator: string = '', clueIsLast: boolean): Cells | null {
  if (cells.length <= width) return cells;
  const filled = cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);
  if (filled.length <= width) return filled;
  const joined = joinProse(filled, separator);
  if (joined.length === width) return joined;
  return clueIsLast ? [...filled.slice(0, width - 1), filled.slice(width - 1).join(separator)] : null;
}
