import type {Density, WindowSize} from './density.ts';

export const smallestScene = 4;

/**
 * What a page holds besides its picture: a few lines, the title, large letters, a list under a banner, or a sheet,
 * which needs its rows more than it needs the banner.
 */
export type PageKind = 'plain' | 'titled' | 'lettered' | 'banner' | 'sheet';

/** The smallest picture that uses the large art. The larger sets of sprites need 154x24 and 224x38. */
const largeArt: WindowSize = {columns: 116, rows: 18};

/** The least that a narrow picture needs for its larger cast. */
const uprightScene = 11;

const [lowBanner, highBanner] = [6, 10];

/** A low banner leaves this many of its rows blank, so that the text is not crowded. */
const air = 3;

type SceneRows = {
  readonly ideal: number;
  /** The picture shrinks to this many rows before the page's list is shortened. */
  readonly kept: number;
  /** The height to draw it at, given the room that is left. Without this, it takes all. */
  readonly within?: (room: number) => number;
};

function bannerRows({columns, rows}: Density): SceneRows {
  const kept = rows > 24 ? lowBanner : smallestScene;
  const share = Math.round(rows * 0.6);
  // A banner's ordinary art is a low strip, so only the large art may be any higher.
  const isHigh = (room: number): boolean => room >= largeArt.rows && columns >= largeArt.columns;
  const ideal = isHigh(share) ? share : Math.min(share, highBanner + air);
  const within = (room: number): number =>
    room <= kept || isHigh(room) ? room : Math.min(highBanner, Math.max(kept, room - air));
  return {ideal, kept, within};
}

export function sceneRows(size: Density, kind: PageKind): SceneRows {
  if (kind === 'banner' || kind === 'sheet') return bannerRows(size);
  const {columns, rows, isLarge, isHuge, isUpright, isCompact, gap, title} = size;
  const rest = isLarge
    ? {plain: 12, titled: title === 'large' ? 17 : 13, lettered: isHuge ? 19 : 16}[kind] + gap
    : {plain: 11, titled: isCompact ? 11 : 12, lettered: 11}[kind];
  // A narrow picture that is very high is all sky.
  const highest = Math.round(columns * (isUpright && kind !== 'plain' ? 0.33 : 0.5));
  const ideal = Math.max(smallestScene, Math.min(rows - rest, highest));
  return {ideal, kept: Math.min(ideal, isUpright ? uprightScene : largeArt.rows)};
}
