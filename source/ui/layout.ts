import type {ReactNode} from 'react';

export type WindowSize = {readonly columns: number; readonly rows: number};

export const smallest: WindowSize = {columns: 40, rows: 12};

/** How much a part matters, from the first to give way in a small window to one that never does. */
export type Need = 'gap' | 'extra' | 'help' | 'news' | 'vital';

/** Some rows of a page. */
export type Part = {readonly need: Need; readonly height: number; readonly node: ReactNode};

export function gap(): Part {
  return {need: 'gap', height: 1, node: null};
}

const smallestPicture = 4;

export function isCompact({columns, rows}: WindowSize): boolean {
  return columns < 80 || rows < 24;
}

export function textWidth({columns}: WindowSize): number {
  return Math.min(76, columns - 2);
}

export function sceneHeight({rows}: WindowSize): number {
  return Math.max(smallestPicture, Math.min(rows - 11, Math.round(rows * 0.55)));
}

export function bannerHeight({rows}: WindowSize): number {
  return rows < 24 ? smallestPicture : 6;
}

export function heightOf(parts: readonly Part[]): number {
  return parts.reduce((sum, {height}) => sum + height, 0);
}

function dropped(parts: readonly Part[], need: Need, room: number): readonly Part[] {
  const last = heightOf(parts) > room ? parts.findLastIndex((part) => part.need === need) : -1;
  return last < 0 ? parts : dropped(parts.toSpliced(last, 1), need, room);
}

/** Shares the rows between a picture and the parts; null when even the vital ones do not fit. */
export function fit(
  parts: readonly Part[],
  rows: number,
  ideal: number,
): {parts: readonly Part[]; picture: number} | null {
  const least = Math.min(ideal, smallestPicture);
  let kept = dropped(parts, 'gap', rows - ideal);
  for (const need of ['extra', 'help', 'news'] as const) kept = dropped(kept, need, rows - least);
  const picture = Math.min(ideal, rows - heightOf(kept));
  if (picture >= least) return {parts: kept, picture};
  return ideal > 0 ? fit(parts, rows, 0) : null;
}
