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
] as const;

export type SceneName = (typeof sceneNames)[number];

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
  /** The stem of a file in art/emblems. Any other name gets the default emblem. */
  emblem?: string;
  /** `age` is in milliseconds. */
  reaction?: {kind: 'hit' | 'miss'; age: number};
};
