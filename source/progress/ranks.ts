import type {Progress} from './progress.ts';

export const topRank = 6;

/** A run from before there were ranks was sailed at the first. */
export const rankOf = ({rank = 1}: {readonly id: string; readonly rank?: number}): number => rank;

/** The highest rank of the expedition that the player has opened. Each win opens the next. */
export function openRank({expeditions}: Progress): number {
  const wins = [...expeditions.values()].filter(({won}) => won);
  return Math.min(topRank, 1 + wins.reduce((highest, run) => Math.max(highest, rankOf(run)), 0));
}
