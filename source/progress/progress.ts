import type {Kept} from './kept.ts';
import type {DailyMoves, ExpeditionRecord, RoundRecord, SavedMoves} from './records.ts';
import {playerKey} from './settings.ts';

export type Tally = {readonly played: number; readonly won: number};

/** `won` is missing while the word is unfinished. */
type DailyResult = SavedMoves &
  Pick<RoundRecord, 'id' | 'daily' | 'language'> & {readonly wasOnTime?: boolean};

/** Changed in place only while rounds are added, since copying for each of a long history would be slow. */
type Totals = {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  byDifficulty: Map<string, Tally>;
  bySubject: Map<string, Tally>;
  /** For each answer, in small letters, the number of the last round that had it. */
  lastPlayed: Map<string, number>;
  /** The words lost and not won since, by answer in small letters. */
  lost: Map<string, RoundRecord>;
  /** By `dailyId`. */
  daily: Map<string, DailyResult>;
  /** The last few hundred rounds, oldest first, by id. */
  recent: Map<string, RoundRecord>;
  expeditions: Map<string, ExpeditionRecord>;
  /** Everyone with a name who has played on this machine, by `playerKey`. */
  players: Map<string, string>;
};

/** All that the game needs of one player's history. It does not grow with the number of rounds. */
export type Progress = {
  readonly [Field in keyof Totals]: Totals[Field] extends Map<string, infer Value>
    ? ReadonlyMap<string, Value>
    : Totals[Field];
} & {
  readonly player: string;
  /** The latest first. */
  readonly kept: readonly Kept[];
  /** Why the history could not be read, if it could not. */
  readonly problem?: string;
};

export const mapFields = [
  'byDifficulty',
  'bySubject',
  'lastPlayed',
  'lost',
  'daily',
  'recent',
  'expeditions',
  'players',
] as const;

const recentRounds = 200;

function copiedMaps(from?: Progress): Pick<Totals, (typeof mapFields)[number]> {
  return Object.fromEntries(
    mapFields.map((field) => [field, new Map<string, unknown>(from?.[field])]),
  ) as ReturnType<typeof copiedMaps>;
}

export function noProgress(player = ''): Progress {
  return {player, played: 0, won: 0, streak: 0, bestStreak: 0, kept: [], ...copiedMaps()};
}

/** Each language has its own calendar. */
export function dailyId(date: string, language = 'en'): string {
  return `daily-${language}-${date}`;
}

/** The local calendar date of an instant, as YYYY-MM-DD; empty if it is no real time. */
export function dayOf(instant: Date): string {
  const local = new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000);
  return Number.isNaN(local.getTime()) ? '' : local.toISOString().slice(0, 10);
}

export function withRounds(progress: Progress, records: Iterable<RoundRecord>): Progress {
  const totals: Totals = {...progress, ...copiedMaps(progress)};
  const own = playerKey(progress.player);
  for (const record of records) {
    const player = playerKey(record.player);
    if (record.player && !totals.players.has(player)) totals.players.set(player, record.player);
    if (player === own && !isRepeat(totals, record)) addRound(totals, record);
  }
  return {...progress, ...totals};
}

/** Two windows can finish the same round. The first to be saved is the one that counts. */
export function isRepeat(
  progress: Pick<Progress, 'daily' | 'recent'>,
  {id, daily, language}: RoundRecord,
): boolean {
  if (daily) return progress.daily.get(dailyId(daily, language ?? undefined))?.won !== undefined;
  return typeof id === 'string' && progress.recent.has(id);
}

function addRound(totals: Totals, record: RoundRecord): void {
  const {id, daily, language, moves, won} = record;
  const word = record.answer.toLowerCase();
  if (daily) {
    const wasOnTime = (record.day ?? dayOf(new Date(record.date ?? ''))) === daily;
    totals.daily.set(dailyId(daily, language ?? undefined), {id, daily, language, moves, won, wasOnTime});
  }
  totals.lastPlayed.set(word, totals.played);
  if (won) totals.lost.delete(word);
  else totals.lost.set(word, record);
  totals.recent.set(id ?? `${totals.played}`, record);
  // Trimming now and then is far quicker than dropping one round for each that is added.
  if (totals.recent.size > 2 * recentRounds) totals.recent = new Map([...totals.recent].slice(-recentRounds));
  totals.played += 1;
  totals.won += Number(won);
  totals.streak = won ? totals.streak + 1 : 0;
  totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
  addTo(totals.byDifficulty, record.difficulty, won);
  addTo(totals.bySubject, record.subject, won);
}

function addTo(tallies: Map<string, Tally>, name: string, isWin: boolean): void {
  const {played = 0, won = 0} = tallies.get(name) ?? {};
  tallies.set(name, {played: played + 1, won: won + Number(isWin)});
}

/** Adds release 1.0's unfinished daily words, which were the unnamed player's and in English. The longest counts. */
export function withDailyMoves(progress: Progress, lines: Iterable<DailyMoves>): Progress {
  if (progress.player !== '') return progress;
  const daily = new Map(progress.daily);
  for (const line of lines) {
    const known = daily.get(dailyId(line.daily));
    if (!known || (known.won === undefined && line.moves.length >= known.moves.length))
      daily.set(dailyId(line.daily), {daily: line.daily, moves: line.moves});
  }
  return {...progress, daily};
}

export function withExpeditions(progress: Progress, records: Iterable<ExpeditionRecord>): Progress {
  const expeditions = new Map(progress.expeditions);
  for (const record of records) {
    if (playerKey(record.player) === playerKey(progress.player) && !expeditions.has(record.id))
      expeditions.set(record.id, record);
  }
  return {...progress, expeditions};
}
