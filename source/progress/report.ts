import {printable} from '../words/text.ts';
import {dailyId} from './progress.ts';
import {missesIn, type RoundRecord} from './records.ts';
import {playerKey} from './settings.ts';

/** A name, or null for the unnamed player. */
export type Player = string | null;

/** A finished round, with text that is safe to print. */
export type ReportedRound = {
  readonly date: string | null;
  readonly player: Player;
  readonly list: string;
  readonly answer: string;
  readonly won: boolean;
  readonly misses: number;
};

/** The map's value for a key, which is made the first time that it is asked for. */
export function getOrCreate<Key, Value>(map: Map<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const made = make(key);
  map.set(key, made);
  return made;
}

/**
 * Everyone's rounds, or one player's, in the order in which they were saved. Each player goes by the first spelling of their name.
 * They come one at a time, because holding a long history in memory would double the time that a report takes.
 */
export function* reportedRounds(records: Iterable<RoundRecord>, only?: string): Generator<ReportedRound> {
  const players = new Map<string, {name: Player; ids: Set<string>}>();
  // Sharing one copy of each word keeps the tallies small.
  const answers = new Map<string, string>();
  for (const record of records) {
    const {id, daily, language, date, player, subject, answer, won} = record;
    const key = playerKey(player);
    if (only !== undefined && key !== playerKey(only)) continue;
    const {name, ids} = getOrCreate(players, key, () => ({
      name: printable(player ?? '') || null,
      ids: new Set<string>(),
    }));
    // Two windows can finish the same round. As in the stats, the first to be saved is the one that counts.
    const roundId = daily ? dailyId(daily, language ?? undefined) : id;
    if (roundId && ids.has(roundId)) continue;
    if (roundId) ids.add(roundId);
    yield {
      date: date ? printable(date) : null,
      player: name,
      list: printable(subject),
      answer: getOrCreate(answers, answer, printable),
      won,
      misses: missesIn(record),
    };
  }
}
