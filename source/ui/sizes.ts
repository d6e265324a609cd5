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

/** What a page holds besides its picture: a few lines, the title, large letters, or a table under a banner. */
export type PageKind = 'plain' | 'titled' | 'lettered' | 'banner';

/** The smallest picture that uses the large art. The larger sets of sprites need 154x24 and 224x38. */
const largeArt: WindowSize = {columns: 116, rows: 18};

const [lowBanner, highBanner] = [6, 10];

export type SceneRows = {
  readonly ideal: number;
  /** The picture shrinks to this many rows before the page's list is shortened. */
  readonly kept: number;
  /** A banner is only decoration, so it goes before the page leaves out its help line. */
  readonly isDecoration: boolean;
  /** The height to draw it at, given the room that is left. */
  readonly within: (room: number) => number;
};

export function sceneRows(size: WindowSize, kind: PageKind): SceneRows {
  const {columns, rows} = size;
  if (kind === 'banner') {
    const kept = rows < 24 ? smallestScene : lowBanner;
    // A banner's ordinary art is a low strip, so only the large art may be any higher.
    const within = (room: number): number =>
      room >= largeArt.rows && columns >= largeArt.columns ? room : Math.min(room, highBanner);
    return {ideal: isLarge(size) ? within(Math.round(rows * 0.58)) : kept, kept, within, isDecoration: true};
  }
  const rest = isLarge(size) ? {plain: 13, titled: 17, lettered: isHuge(size) ? 20 : 17}[kind] : 11;
  // A narrow picture that is very high is all sky.
  const ideal = Math.max(smallestScene, Math.min(rows - rest, Math.round(columns * 0.6)));
  return {ideal, kept: Math.min(ideal, largeArt.rows), within: (room) => room, isDecoration: false};
}
