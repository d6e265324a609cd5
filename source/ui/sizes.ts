export type WindowSize = {readonly columns: number; readonly rows: number};

export const smallest: WindowSize = {columns: 40, rows: 12};

export const smallestScene = 4;

export function isCompact({columns, rows}: WindowSize): boolean {
  return columns < 80 || rows < 24;
}

export function textWidth({columns}: WindowSize): number {
  return Math.min(76, columns - 2);
}

/** The height that a picture would like. A banner leaves most of the page to a table. */
export function sceneRows({rows}: WindowSize, isBanner: boolean): number {
  if (isBanner) return rows < 24 ? smallestScene : 6;
  return Math.max(smallestScene, Math.min(rows - 11, Math.round(rows * 0.55)));
}
