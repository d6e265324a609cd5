import type {Kept} from './kept.ts';
import type {KnownLists} from './lists.ts';
import type {DailyMoves, ExpeditionRecord, RoundRecord, SavedMoves} from './records.ts';
import {playerKey} from './settings.ts';

export type Tally = {readonly played: number; readonly won: number};

/** `won` is missing while the word is unfinished. */
type DailyResult = SavedMoves & Pick<RoundRecord, 'daily' | 'language'> & {readonly wasOnTime?: boolean};

/** One player's history. */
export type Progress = Tally & {
  readonly player: string;
  readonly streak: number;
  readonly bestStreak: number;
  /** The player's rounds, each once, oldest first, by `roundKeyOf`. */
  readonly rounds: ReadonlyMap<string, RoundRecord>;
  /** For each answer, in small letters, the number of the last round that had it. */
  readonly lastPlayed: ReadonlyMap<string, number>;
  /** By `dailyId`. */
  readonly daily: ReadonlyMap<string, DailyResult>;
  /** Everyone who has given a name on this machine, by `playerKey`. */
  readonly players: ReadonlyMap<string, string>;
  readonly expeditions: ReadonlyMap<string, ExpeditionRecord>;
  readonly lists: KnownLists;
  /** The latest first. */
  readonly kept: readonly Kept[];
  /** Why the history could not be read, if it could not. */
  readonly problem?: string;
};

export function noProgress(player = ''): Progress {
  const counts = {played: 0, won: 0, streak: 0, bestStreak: 0};
  const played = {rounds: new Map(), lastPlayed: new Map(), daily: new Map(), expeditions: new Map()};
  return {player, ...counts, ...played, players: new Map(), lists: new Map(), kept: []};
}

/** Each language has its own calendar. */
export function dailyId(date: string, language = 'en'): string {
  return `daily-${language}-${date}`;
}

/** As YYYY-MM-DD HH:MM:SS, which spreadsheets read in every country. Empty if the instant is no real time. */
export function localTime(instant: Date): string {
  const local = new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000);
  return local.toJSON()?.slice(0, 19).replace('T', ' ') ?? '';
}

export const dayOf = (instant: Date): string => localTime(instant).slice(0, 10);

/**
 * The same for two lines that are one player's same round, as when two windows finish it or a backup is merged.
 * The first to be saved is the one that counts. Release 1.0 saved no id, but it saved the time to the millisecond.
 */
export function roundKeyOf({id, daily, language, date, subject, answer, moves, won}: RoundRecord): string {
  return daily ? dailyId(daily, language ?? undefined) : (id ?? [date, subject, answer, moves, won].join());
}

export function withRounds(progress: Progress, records: readonly RoundRecord[]): Progress {
  if (records.length === 0) return progress;
  // These are copied once and then changed in place, since copying for each round of a long history would be slow.
  const [rounds, lastPlayed] = [new Map(progress.rounds), new Map(progress.lastPlayed)];
  const [daily, players] = [new Map(progress.daily), new Map(progress.players)];
  let {won, streak, bestStreak} = progress;
  const own = playerKey(progress.player);
  for (const record of records) {
    const [player, key] = [playerKey(record.player), roundKeyOf(record)];
    if (record.player && !players.has(player)) players.set(player, record.player);
    if (player !== own || rounds.has(key)) continue;
    lastPlayed.set(record.answer.toLowerCase(), rounds.size);
    rounds.set(key, record);
    if (record.daily) daily.set(key, dailyResultOf(record));
    won += Number(record.won);
    streak = record.won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {...progress, rounds, lastPlayed, daily, players, played: rounds.size, won, streak, bestStreak};
}

function dailyResultOf({daily, language, moves, won, day, date}: RoundRecord): DailyResult {
  return {daily, language, moves, won, wasOnTime: (day ?? dayOf(new Date(date ?? ''))) === daily};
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
