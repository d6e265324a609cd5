import type {Entry} from '../engine/entry.ts';
import type {ShippedEntry} from './shipped.ts';

export type PoolName = 'easier' | 'middle' | 'harder' | 'all';

/** A step of unfamiliarity counts as this many misses. */
const unfamiliarityCost = 1.5;

function hardnessOf({misses, familiarity}: ShippedEntry): number {
  return misses + unfamiliarityCost * familiarity;
}

/**
 * `middle` is the easier three quarters of a list, and `harder` is its harder half.
 * `easier` is the easier three quarters of the words in it that a young child knows.
 */
export function poolOf(entries: readonly ShippedEntry[], pool: PoolName): readonly Entry[] {
  if (pool === 'all') return entries;
  const known = pool === 'easier' ? entries.filter(({familiarity}) => familiarity === 1) : [];
  const words = known.length > 0 ? known : entries;
  const ranked = new Float64Array(words.map(hardnessOf)).sort();
  const cut = ranked[Math.floor(words.length * (pool === 'harder' ? 0.5 : 0.75))] ?? 0;
  return words.filter((word) => (pool === 'harder' ? hardnessOf(word) >= cut : hardnessOf(word) <= cut));
}
