import {keyOf} from './letters.ts';

type Cells = ReadonlyArray<string | null>;

/** Stands after the board in fog, however many letters it hides. There may be none. */
export const fogBank: readonly string[] = ['~', '~', '~'];

/** In fog the board is seen only as far as the last letter found. */
export function clearOfFog(cells: Cells): Cells {
  const last = cells.findLastIndex((cell) => cell !== null && keyOf(cell) !== null);
  return last < 0 ? [null] : cells.slice(0, last + 1);
}

/** The board as it would be if the answer had so many cells. One is always hidden, or the round would be over. */
export function stretched(seen: Cells, length: number): Cells {
  const hidden = Math.max(length - seen.length, seen.includes(null) ? 0 : 1);
  return [...seen, ...Array.from({length: hidden}, () => null)];
}
