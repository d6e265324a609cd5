export const sceneNames = [
  'cover',
  'subjects',
  'difficulty',
  'voyage',
  'win',
  'loss',
  'secret',
  'stats',
  'review',
  'lair',
  'chart',
  'triumph',
  'lesson',
] as const;

export type SceneName = (typeof sceneNames)[number];

export const watersNames = ['tropics', 'fog', 'ice', 'volcano'] as const;

export type WatersName = (typeof watersNames)[number];

/**
 * A win is usual (0), flawless (1) or on the last life (2).
 * A loss is usual (0), within sight of harbor (1) or far out at sea (2).
 */
export type Ending = 0 | 1 | 2;

/** No reaction lasts longer than this many milliseconds, so its clock can stop then. */
export const longestReaction = 1600;

export type Shot = {
  scene: SceneName;
  width: number;
  height: number;
  /** Milliseconds since the screen opened, or Infinity for the still picture. */
  time: number;
  /** 0 to 9. */
  stage?: number;
  /** 0 to 1. */
  progress?: number;
  /** The stem of a file in art/emblems, up to any colon. Any other name gets the default emblem. */
  emblem?: string;
  /** The tropics, if left out. */
  waters?: WatersName;
  ending?: Ending;
  /** How near the kraken in its lair is to being beaten, from 0 to 3. */
  weakness?: number;
  /** The branch taken on each leg of the chart: 1 is the lower, and anything else the upper. */
  forks?: readonly number[];
  /** What the `say` statements write, by key. A key that is missing writes nothing. */
  words?: Readonly<Record<string, string>>;
  /** The last guess. `age` is in milliseconds, and `from` is the progress before it. */
  reaction?: {kind: 'hit' | 'miss'; age: number; from?: number};
};
