import {fold, printable} from '../words/text.ts';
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

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: (key: Key) => Value): Value {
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
  const players = new Map<string, {name: Player; roundIds: Set<string>}>();
  for (const record of records) {
    const {daily, language, date, player, subject, answer, won} = record;
    const key = playerKey(player);
    if (only !== undefined && key !== playerKey(only)) continue;
    const {name, roundIds} = entryOf(players, key, () => ({
      name: printable(player ?? '') || null,
      roundIds: new Set<string>(),
    }));
    // Two windows can finish the same round. As in the stats, the first to be saved is the one that counts.
    const id = daily ? dailyId(daily, language ?? undefined) : record.id;
    if (id && roundIds.has(id)) continue;
    if (id) roundIds.add(id);
    yield {
      date: date ? printable(date) : null,
      player: name,
      list: printable(subject),
      answer: printable(answer),
      won,
      misses: missesIn(record),
    };
  }
}

/** `words`, `won` and `misses` count the first try at each word, so that trying again cannot raise a mark. */
export type PlayerResult = {
  readonly player: Player;
  readonly words: number;
  readonly won: number;
  readonly misses: number;
  /** Words lost at the first try and won since, in any list: Practice is a list of its own. */
  readonly wonLater: number;
  /** Words lost in this list, at any try, and not won since. */
  readonly stillLost: readonly string[];
};

export type LostWord = {
  readonly answer: string;
  readonly triedBy: readonly Player[];
  readonly lostBy: readonly Player[];
};

export type ListReport = {
  readonly list: string;
  readonly lastPlayed: string | null;
  readonly players: readonly PlayerResult[];
  /** Those that most players lost come first. */
  readonly lostWords: readonly LostWord[];
};

type WordTally = {key: string; answer: string; triedBy: Player[]; lostBy: Player[]};

type PlayerTally = {
  words: number;
  misses: number;
  everLost: Set<WordTally>;
};

type ListTally = {
  lastAt: number;
  lastPlayed: string | null;
  words: Map<string, WordTally>;
  players: Map<Player, PlayerTally>;
};

const newListTally = (): ListTally => ({lastAt: 0, lastPlayed: null, words: new Map(), players: new Map()});

const newPlayerTally = (): PlayerTally => ({words: 0, misses: 0, everLost: new Set()});

/** The list played last comes last, where a terminal leaves it in view. */
export function listReports(rounds: Iterable<ReportedRound>): ListReport[] {
  const lists = new Map<string, ListTally>();
  /** Each player's words that are lost and not won since, as in Practice. */
  const owed = new Map<Player, Set<string>>();
  let at = 0;
  for (const {date, player, list, answer, won, misses} of rounds) {
    const key = answer.toLowerCase();
    const tally = entryOf(lists, list, newListTally);
    const word = entryOf(tally.words, key, (): WordTally => ({key, answer, triedBy: [], lostBy: []}));
    const own = entryOf(tally.players, player, newPlayerTally);
    tally.lastAt = at++;
    tally.lastPlayed = date;
    if (won) owed.get(player)?.delete(key);
    else {
      entryOf(owed, player, () => new Set<string>()).add(key);
      own.everLost.add(word);
    }
    if (word.triedBy.includes(player)) continue;
    own.words += 1;
    own.misses += misses;
    // `push` would leave spare room in each of these short arrays, and there may be tens of thousands.
    word.triedBy = word.triedBy.concat([player]);
    if (!won) word.lostBy = word.lostBy.concat([player]);
  }

  function resultOf([player, {words, misses, everLost}]: [Player, PlayerTally]): PlayerResult {
    const isOwed = ({key}: WordTally): boolean => owed.get(player)?.has(key) ?? false;
    const lostAtFirst = [...everLost].filter(({lostBy}) => lostBy.includes(player));
    return {
      player,
      words,
      won: words - lostAtFirst.length,
      misses,
      wonLater: lostAtFirst.filter((word) => !isOwed(word)).length,
      stillLost: [...everLost].filter(isOwed).map(({answer}) => answer),
    };
  }

  const names = [...lists.values()].flatMap(({players}) => [...players.keys()]);
  const folded = new Map([...new Set(names)].map((name) => [name, fold(name ?? '')]));
  const byName = (a: Player, b: Player): number => ((folded.get(a) ?? '') < (folded.get(b) ?? '') ? -1 : 1);

  return [...lists]
    .sort(([, a], [, b]) => a.lastAt - b.lastAt)
    .map(([list, {lastPlayed, words, players}]) => ({
      list,
      lastPlayed,
      players: [...players].map(resultOf).sort((a, b) => byName(a.player, b.player)),
      lostWords: [...words.values()]
        .filter(({lostBy}) => lostBy.length > 0)
        .sort((a, b) => b.lostBy.length - a.lostBy.length || a.triedBy.length - b.triedBy.length),
    }));
}
