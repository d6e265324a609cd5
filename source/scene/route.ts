import type {Layout} from './layout.ts';
import type {Shot} from './shot.ts';

/** Milliseconds that the kraken takes to dive, stays under, and takes to come up. */
const [diving, under, rising] = [640, 160, 640];

export const clamp = (value: number | undefined, most: number): number =>
  Math.min(most, Math.max(0, value || 0));

export const halfAt = (progress: number | undefined): number => (clamp(progress, 1) < 0.5 ? 1 : 2);

export function shipColumn(
  {route: [start, margin]}: Layout,
  width: number,
  progress: number | undefined,
): number {
  return start + Math.round(clamp(progress, 1) * Math.max(0, width - margin - start));
}

/** Whether the last guess took the ship past the middle of her route, in a moving picture. */
function isCrossing({reaction, progress, time}: Shot): boolean {
  return Number.isFinite(time) && reaction?.from !== undefined && halfAt(reaction.from) !== halfAt(progress);
}

/**
 * How much of a layer that belongs to one half of the route is above water, from 0 to 1.
 * When the ship crosses the middle, the old half's layers sink, and then the new half's rise.
 */
export function shareAfloat(half: number, shot: Shot): number {
  const isCurrent = half === halfAt(shot.progress);
  if (!isCrossing(shot)) return isCurrent ? 1 : 0;
  const age = shot.reaction?.age ?? 0;
  return clamp(isCurrent ? (age - diving - under) / rising : 1 - age / diving, 1);
}
