import type {Entry} from '../engine/entry.ts';
import {getRandomWord, seededRandom} from '../engine/random.ts';

/** For each answer played, in small letters: the number of the last round that had it. */
export type LastPlayed = ReadonlyMap<string, number>;

export function lastPlayedOf({answer}: Entry, lastPlayed: LastPlayed): number {
  return lastPlayed.get(answer.toLowerCase()) ?? -1;
}

/** A word never played, at random; once there is none, the one played longest ago. */
export function chooseWord(pool: readonly Entry[], lastPlayed: LastPlayed, seed: number): Entry {
  const rounds = pool.map((entry) => lastPlayedOf(entry, lastPlayed));
  const oldest = rounds.reduce((least, round) => Math.min(least, round), Infinity);
  const due = pool.filter((_, index) => rounds[index] === oldest);
  // One number is skipped for each word of this pool already played. So a seed gives a pool the same
  // order, whatever is played from other pools in between.
  const random = seededRandom(seed);
  for (let used = due.length; used < pool.length; used++) random();
  return getRandomWord(due, random);
}
