import type {Kept} from './kept.ts';
import type {KnownLists} from './lists.ts';
import type {DailyMoves, ExpeditionRecord, RoundRecord, SavedMoves} from './records.ts';
import {playerKey} from './settings.ts';

export type Tally = {readonly played: number; readonly won: number};

/** `won` is missing while the word is unfinished. */
type DailyResult = SavedMoves & Pick<RoundRecord, 'daily' | 'language'> & {readonly wasOnTime?: boolean};

/** Changed in place only while rounds are added, since copying for each of a long history would be slow. */
type Totals = {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  /** The player's rounds, each once, oldest first, by `roundKeyOf`. */
  rounds: Map<string, RoundRecord>;
  /** For each answer, in small letters, the number of the last round that had it. */
  lastPlayed: Map<string, number>;
  /** By `dailyId`. */
  daily: Map<string, DailyResult>;
  /** Everyone who has given a name on this machine, by `playerKey`. */
  players: Map<string, string>;
};

/** One player's history. */
export type Progress = {
  readonly [Field in keyof Totals]: Totals[Field] extends Map<string, infer Value>
    ? ReadonlyMap<string, Value>
    : Totals[Field];
} & {
  readonly player: string;
  readonly expeditions: ReadonlyMap<string, ExpeditionRecord>;
  readonly lists: KnownLists;
  /** The latest first. */
  readonly kept: readonly Kept[];
  /** Why the history could not be read, if it could not. */
  readonly problem?: string;
};

function copiedMaps(from?: Progress): Pick<Totals, 'rounds' | 'lastPlayed' | 'daily' | 'players'> {
  return {
    rounds: new Map(from?.rounds),
    lastPlayed: new Map(from?.lastPlayed),
    daily: new Map(from?.daily),
    players: new Map(from?.players),
  };
}

export function noProgress(player = ''): Progress {
  const counts = {played: 0, won: 0, streak: 0, bestStreak: 0};
  return {player, ...counts, ...copiedMaps(), expeditions: new Map(), lists: new Map(), kept: []};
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

/**
 * The same for two lines that are one player's same round, as when two windows finish it or a backup is merged.
 * The first to be saved is the one that counts. Release 1.0 saved no id, but it saved the time to the millisecond.
 */
export function roundKeyOf({id, daily, language, date, subject, answer, moves, won}: RoundRecord): string {
  return daily ? dailyId(daily, language ?? undefined) : (id ?? [date, subject, answer, moves, won].join());
}

export function withRounds(progress: Progress, records: readonly RoundRecord[]): Progress {
  if (records.length === 0) return progress;
  const totals: Totals = {...progress, ...copiedMaps(progress)};
  const own = playerKey(progress.player);
  for (const record of records) {
    const player = playerKey(record.player);
    if (record.player && !totals.players.has(player)) totals.players.set(player, record.player);
    if (player === own) addRound(totals, record);
  }
  return {...progress, ...totals};
}

function addRound(totals: Totals, record: RoundRecord): void {
  const {daily, language, moves, won} = record;
  const key = roundKeyOf(record);
  if (totals.rounds.has(key)) return;
  totals.rounds.set(key, record);
  if (daily) {
    const wasOnTime = (record.day ?? dayOf(new Date(record.date ?? ''))) === daily;
    totals.daily.set(key, {daily, language, moves, won, wasOnTime});
  }
  totals.lastPlayed.set(record.answer.toLowerCase(), totals.played);
  totals.played += 1;
  totals.won += Number(won);
  totals.streak = won ? totals.streak + 1 : 0;
  totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
}

/** The last rounds, oldest first. They show how the player plays now. */
export const recentRounds = ({rounds}: Progress): RoundRecord[] => [...rounds.values()].slice(-200);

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
