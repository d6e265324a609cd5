import type {Entry} from '../engine/entry.ts';
import type {ShippedEntry} from './shipped.ts';

export type PoolName = 'easier' | 'middle' | 'harder' | 'all';

/** The mean misses of the simulated players, by answer. */
export type Grades = ReadonlyMap<string, number>;

/** A step of unfamiliarity counts as this many misses. */
const unfamiliarityCost = 1.5;

/** A word added since the last grading counts as middling. */
const ungraded = 4;

export function poolOf(
  entries: readonly ShippedEntry[],
  grades: Grades,
  pool: Exclude<PoolName, 'all'>,
): readonly Entry[] {
  const known = entries.filter(({familiarity}) => familiarity === 1);
  const ranked = (pool === 'easier' && known.length > 0 ? known : entries)
    .map((entry) => ({
      entry,
      score: (grades.get(entry.answer) ?? ungraded) + unfamiliarityCost * entry.familiarity,
    }))
    .sort((a, b) => a.score - b.score)
    .map(({entry}) => entry);
  return pool === 'harder'
    ? ranked.slice(Math.floor(ranked.length / 2))
    : ranked.slice(0, Math.ceil(ranked.length * 0.75));
}
