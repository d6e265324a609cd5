export type WindowSize = {readonly columns: number; readonly rows: number};

export const smallest: WindowSize = {columns: 40, rows: 12};

export const smallestScene = 4;

export function isCompact({columns, rows}: WindowSize): boolean {
  return columns < 80 || rows < 24;
}

export function textWidth({columns}: WindowSize): number {
  return Math.min(76, columns - 2);
}

/** A large window has large letters, a pad of keys and room between a page's parts. */
export function isLarge({columns, rows}: WindowSize): boolean {
  return columns >= 80 && rows >= 32;
}

/** A window with room for the larger of the two fonts. */
export function isHuge({columns, rows}: WindowSize): boolean {
  return columns >= 120 && rows >= 45;
}

/** What a page holds besides its picture: a few lines, large letters, or a table under a banner. */
export type PageKind = 'plain' | 'lettered' | 'banner';

/** The height that a picture would like, and the height that it keeps until the page's list has been cut. */
export type SceneRows = {readonly ideal: number; readonly kept: number};

export function sceneRows(size: WindowSize, kind: PageKind): SceneRows {
  const {columns, rows} = size;
  if (!isLarge(size)) {
    const usual = Math.max(smallestScene, Math.min(rows - 11, Math.round(rows * 0.65)));
    const banner = rows < 24 ? smallestScene : 6;
    return kind === 'banner' ? {ideal: banner, kept: banner} : {ideal: usual, kept: usual};
  }
  // The large art needs 116x18, and its taller casts 154x24 and 224x38.
  const rest = {plain: 13, lettered: isHuge(size) ? 20 : 17, banner: Math.round(rows * 0.55)}[kind];
  const ideal = Math.min(rows - rest, Math.round(columns / 2));
  return {ideal, kept: kind === 'banner' ? 6 : Math.min(ideal, 18)};
}
