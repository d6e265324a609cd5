export type WindowSize = {readonly columns: number; readonly rows: number};

export const smallest: WindowSize = {columns: 40, rows: 12};

/** How a page is set in this window. It is decided here alone, so that no part has thresholds of its own. */
export type Density = WindowSize & {
  readonly isTooSmall: boolean;
  /** Too few rows for anything but what must be said. */
  readonly isLow: boolean;
  /** Less than a standard terminal, so parts stand close together. */
  readonly isCompact: boolean;
  /** Labels take their brief form. */
  readonly isNarrow: boolean;
  /** Upright, as a phone or a tablet is held. Rows are plentiful, and go to things that a finger must hit. */
  readonly isUpright: boolean;
  /** Large letters and lives, and a pad of keys with frames. */
  readonly isLarge: boolean;
  /** Room for the largest letters. */
  readonly isHuge: boolean;
  /** The blank rows between a page's parts. */
  readonly gap: number;
  /** The longest line of text. A large window has long lines, which leaves more rows to its picture. */
  readonly textWidth: number;
  /** The sizes that a pad key with a frame may have, from the largest. */
  readonly keySizes: readonly WindowSize[];
  readonly title: 'short' | 'small' | 'large';
};

/** A cell is about 9 by 19 pixels, so this is the least that a finger can hit. */
const fingerKey: WindowSize = {columns: 5, rows: 3};
const wideKey: WindowSize = {columns: 7, rows: 3};
const handKey: WindowSize = {columns: 9, rows: 5};

export function densityOf(columns: number, rows: number): Density {
  const isUpright = rows >= 30 && 2 * rows >= columns;
  const isLarge = isUpright || (columns >= 100 && rows >= 28) || (columns >= 80 && rows >= 32);
  return {
    columns,
    rows,
    isTooSmall: columns < smallest.columns || rows < smallest.rows,
    isLow: rows < 16,
    isCompact: !isUpright && (columns < 80 || rows < 24),
    isNarrow: columns < 70,
    isUpright,
    isLarge,
    isHuge: (columns >= 120 && rows >= 45) || (isUpright && rows >= 56),
    gap: isLarge && rows >= 32 ? 1 : 0,
    textWidth: isLarge && columns >= 80 ? Math.min(columns - 4, 156) : Math.min(columns - 2, 76),
    keySizes:
      isUpright && rows >= 56 ? [handKey, fingerKey] : isLarge ? [columns >= 190 ? wideKey : fingerKey] : [],
    title: columns < 66 ? 'short' : columns >= 100 && rows >= 30 ? 'large' : 'small',
  };
}
