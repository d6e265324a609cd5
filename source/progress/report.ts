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

/** `lostBy` names those who lost their first try, and `triedBy` counts all who had one. */
export type LostWord = {
  readonly answer: string;
  readonly triedBy: number;
  readonly lostBy: readonly Player[];
};

export type ListReport = {
  readonly list: string;
  readonly lastPlayed: string | null;
  /** By name. */
  readonly players: readonly PlayerResult[];
  /** The words that most players lost, and how many others were lost too. */
  readonly mostLost: readonly LostWord[];
  readonly othersLost: number;
};

/** One player's rounds on one list. `firstTries` says of each word whether its first try was won. */
type Sheet = {player: Player; firstTries: Map<string, boolean>; everLost: Set<string>; misses: number};

const newSheet = (player: Player): Sheet => ({player, firstTries: new Map(), everLost: new Set(), misses: 0});

/** `owed` holds the player's words that are lost and not won since, in small letters. */
function resultOf({player, firstTries, everLost, misses}: Sheet, owed?: ReadonlySet<string>): PlayerResult {
  const stillLost = [...everLost].filter((answer) => owed?.has(answer.toLowerCase()));
  const lostAtFirst = (answers: readonly string[]): number =>
    answers.filter((answer) => !firstTries.get(answer)).length;
  const lost = lostAtFirst([...everLost]);
  const words = firstTries.size;
  return {player, words, won: words - lost, misses, wonLater: lost - lostAtFirst(stillLost), stillLost};
}

function lostWordsOf(sheets: readonly Sheet[], most: number): Pick<ListReport, 'mostLost' | 'othersLost'> {
  const losses = new Map<string, number>();
  for (const {everLost, firstTries} of sheets) {
    for (const answer of everLost)
      if (!firstTries.get(answer)) losses.set(answer, (losses.get(answer) ?? 0) + 1);
  }
  const mostLost = [...losses]
    .sort((a, b) => b[1] - a[1])
    .slice(0, most)
    .map(([answer]) => ({
      answer,
      triedBy: sheets.filter(({firstTries}) => firstTries.has(answer)).length,
      lostBy: sheets.filter(({firstTries}) => firstTries.get(answer) === false).map(({player}) => player),
    }));
  return {mostLost, othersLost: losses.size - mostLost.length};
}

type ListTally = {lastAt: number; lastPlayed: string | null; sheets: Map<Player, Sheet>};

const newListTally = (): ListTally => ({lastAt: 0, lastPlayed: null, sheets: new Map()});

/** The list played last comes last, where a terminal leaves it in view. */
export function listReports(rounds: Iterable<ReportedRound>, mostWords: number): ListReport[] {
  const lists = new Map<string, ListTally>();
  const owed = new Map<Player, Set<string>>();
  let at = 0;
  for (const {date, player, list, answer, won, misses} of rounds) {
    const tally = getOrCreate(lists, list, newListTally);
    const sheet = getOrCreate(tally.sheets, player, newSheet);
    tally.lastAt = at++;
    tally.lastPlayed = date;
    if (won) owed.get(player)?.delete(answer.toLowerCase());
    else {
      getOrCreate(owed, player, () => new Set<string>()).add(answer.toLowerCase());
      sheet.everLost.add(answer);
    }
    if (sheet.firstTries.has(answer)) continue;
    sheet.firstTries.set(answer, won);
    sheet.misses += misses;
  }

  const sortKeys = new Map<string, string>();
  const sortKeyOf = ({player}: Sheet): string => getOrCreate(sortKeys, player ?? '', fold);
  return [...lists]
    .sort(([, a], [, b]) => a.lastAt - b.lastAt)
    .map(([list, tally]) => {
      const sheets = [...tally.sheets.values()].sort((a, b) => (sortKeyOf(a) < sortKeyOf(b) ? -1 : 1));
      const players = sheets.map((sheet) => resultOf(sheet, owed.get(sheet.player)));
      return {list, lastPlayed: tally.lastPlayed, players, ...lostWordsOf(sheets, mostWords)};
    });
}
