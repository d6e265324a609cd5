import {share} from './rows.ts';

type Cells = readonly string[];

function withoutEmptyEnd(cells: Cells): Cells {
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);
}

/** Undoes the splits at a comma with a space after it, which is how prose has them. */
function joinProse(cells: Cells, delimiter: string): Cells {
  const joined: string[] = [];
  for (const cell of cells) {
    if (joined.length > 0 && /^ \S/.test(cell)) joined[joined.length - 1] += delimiter + cell;
    else joined.push(cell);
  }
  return joined;
}

/** How many columns a table with no header has, when its clues may hold unquoted commas. */
export function widthOf(rows: readonly Cells[], delimiter: string): number {
  const split = rows.filter((cells) => cells.length > 1);
  const joined = split.map((cells) => joinProse(cells, delimiter).length);
  if (share(joined, (width) => width > 1) >= 0.5) return Math.max(...joined);
  return Math.min(...split.map((cells) => cells.length));
}

/** Puts a row with too many cells back into the table's width, or gives null when that would be a guess. */
export function mend(cells: Cells, width: number, delimiter: string, clueIsLast: boolean): Cells | null {
  if (cells.length <= width) return cells;
  const filled = withoutEmptyEnd(cells);
  if (filled.length <= width) return filled;
  const joined = joinProse(filled, delimiter);
  if (joined.length === width) return joined;
  return clueIsLast ? [...filled.slice(0, width - 1), filled.slice(width - 1).join(delimiter)] : null;
}
