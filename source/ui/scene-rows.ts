import type {Density, WindowSize} from './density.ts';

export const smallestScene = 4;

/** What a page holds besides its picture: a few lines, the title, large letters, or a table with or without a banner. */
export type PageKind = 'plain' | 'titled' | 'lettered' | 'banner' | 'bare';

/** The smallest picture that uses the large art. The larger sets of sprites need 154x24 and 224x38. */
const largeArt: WindowSize = {columns: 116, rows: 18};

/** The least that a narrow picture needs for its larger cast. */
const uprightScene = 11;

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

export function sceneRows(
  {columns, rows, isLarge, isHuge, isUpright, isCompact, gap, title}: Density,
  kind: PageKind,
): SceneRows {
  if (kind === 'bare') return {ideal: 0, kept: 0, within: () => 0, isDecoration: true};
  if (kind === 'banner') {
    const kept = rows < 24 ? smallestScene : lowBanner;
    // A banner's ordinary art is a low strip, so only the large art may be any higher.
    const within = (room: number): number =>
      room >= largeArt.rows && columns >= largeArt.columns ? room : Math.min(room, highBanner);
    return {ideal: isLarge ? within(Math.round(rows * 0.58)) : kept, kept, within, isDecoration: true};
  }
  const rest = isLarge
    ? {plain: 12 + gap, titled: title === 'large' ? 17 + gap : 13 + gap, lettered: (isHuge ? 19 : 16) + gap}[
        kind
      ]
    : kind === 'titled' && !isCompact
      ? 12
      : 11;
  // A narrow picture that is very high is all sky.
  const ideal = Math.max(
    smallestScene,
    Math.min(rows - rest, Math.round(columns * (isUpright && kind !== 'plain' ? 0.33 : 0.5))),
  );
  return {
    ideal,
    kept: Math.min(ideal, isUpright ? uprightScene : largeArt.rows),
    within: (room) => room,
    isDecoration: false,
  };
}
