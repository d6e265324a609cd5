import {printable} from '../words/text.ts';
import {type DailyResult, dailyId, isRepeat} from './progress.ts';
import {missesIn, type RoundRecord} from './records.ts';
import {playerKey} from './settings.ts';

/** A finished round, with text that is safe to print. `player` is null for the unnamed player. */
export type ReportedRound = {
  readonly date: string | null;
  readonly player: string | null;
  readonly list: string;
  readonly answer: string;
  readonly won: boolean;
  readonly misses: number;
};

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const made = make();
  map.set(key, made);
  return made;
}

type Seen = {name: string | null; daily: Map<string, DailyResult>; recent: Map<string, RoundRecord>};

/** Everyone's rounds, or one player's, oldest first. Each player goes by the first spelling of their name. */
export function reportedRounds(records: Iterable<RoundRecord>, only?: string): ReportedRound[] {
  const players = new Map<string, Seen>();
  const rounds: ReportedRound[] = [];
  for (const record of records) {
    const {id, daily, language, date, player, subject, answer, won} = record;
    const key = playerKey(player);
    if (only !== undefined && key !== playerKey(only)) continue;
    const seen = entryOf(players, key, () => ({
      name: printable(player ?? '') || null,
      daily: new Map(),
      recent: new Map(),
    }));
    if (isRepeat(seen, record)) continue;
    if (daily) seen.daily.set(dailyId(daily, language ?? undefined), record);
    else if (id) seen.recent.set(id, record);
    rounds.push({
      date: date ? printable(date) : null,
      player: seen.name,
      list: printable(subject),
      answer: printable(answer),
      won,
      misses: missesIn(record),
    });
  }
  // The histories of several computers may have been joined end to end.
  return rounds.sort(({date: a}, {date: b}) => (a === b ? 0 : (a ?? '') < (b ?? '') ? -1 : 1));
}

/** `words`, `won` and `misses` count the first try at each word, so that trying again cannot raise a mark. */
export type PlayerResult = {
  readonly player: string | null;
  readonly words: number;
  readonly won: number;
  readonly misses: number;
  /** Words lost at the first try and won since, in any list: Practice is a list of its own. */
  readonly wonLater: number;
  readonly stillLost: readonly string[];
};

export type LostWord = {
  readonly answer: string;
  readonly triedBy: number;
  readonly lostBy: ReadonlyArray<string | null>;
};

export type ListReport = {
  readonly list: string;
  readonly lastPlayed: string | null;
  readonly players: readonly PlayerResult[];
  /** Those that most players lost come first. */
  readonly lostWords: readonly LostWord[];
};

type WordTally = {answer: string; triedBy: number; lostBy: Array<string | null>};

type PlayerTally = {tried: Set<WordTally>; misses: number; lost: Array<{answer: string; at: number}>};

type ListTally = {
  lastAt: number;
  words: Map<string, WordTally>;
  players: Map<string | null, PlayerTally>;
};

/** The list played last comes last, where a terminal leaves it in view. */
export function listReports(rounds: readonly ReportedRound[]): ListReport[] {
  const lists = new Map<string, ListTally>();
  /** For each player and each word that they have lost: the place of the last round in which they won it. */
  const lastWins = new Map<string | null, Map<string, number>>();
  rounds.forEach(({player, list, answer, won, misses}, at) => {
    const key = answer.toLowerCase();
    const wins = entryOf(lastWins, player, () => new Map<string, number>());
    if (won && wins.has(key)) wins.set(key, at);
    if (!won && !wins.has(key)) wins.set(key, -1);
    const tally = entryOf(lists, list, (): ListTally => ({lastAt: at, words: new Map(), players: new Map()}));
    tally.lastAt = at;
    const word = entryOf(tally.words, key, (): WordTally => ({answer, triedBy: 0, lostBy: []}));
    const own = entryOf(tally.players, player, (): PlayerTally => ({tried: new Set(), misses: 0, lost: []}));
    if (own.tried.has(word)) return;
    own.tried.add(word);
    own.misses += misses;
    word.triedBy += 1;
    if (won) return;
    own.lost.push({answer, at});
    word.lostBy.push(player);
  });

  function resultOf([player, {tried, misses, lost}]: [string | null, PlayerTally]): PlayerResult {
    const wins = lastWins.get(player);
    const stillLost = lost
      .filter(({answer, at}) => (wins?.get(answer.toLowerCase()) ?? -1) < at)
      .map(({answer}) => answer);
    const wonLater = lost.length - stillLost.length;
    return {player, words: tried.size, won: tried.size - lost.length, misses, wonLater, stillLost};
  }

  return [...lists]
    .sort(([, a], [, b]) => a.lastAt - b.lastAt)
    .map(([list, {lastAt, words, players}]) => ({
      list,
      lastPlayed: rounds[lastAt]?.date ?? null,
      players: [...players].map(resultOf),
      lostWords: [...words.values()]
        .filter(({lostBy}) => lostBy.length > 0)
        .sort((a, b) => b.lostBy.length - a.lostBy.length || a.triedBy - b.triedBy),
    }));
}
