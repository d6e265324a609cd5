import type {Kept} from './kept.ts';
import type {DailyMoves, ExpeditionRecord, RoundRecord, SavedMoves} from './records.ts';
import {playerKey} from './settings.ts';

export type Tally = {readonly played: number; readonly won: number};

/** `won` is missing while the word is unfinished. */
export type DailyResult = SavedMoves &
  Pick<RoundRecord, 'id' | 'daily' | 'language'> & {readonly wasOnTime?: boolean};

type Draft = {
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
  readonly [Field in keyof Draft]: Draft[Field] extends Map<string, infer Value>
    ? ReadonlyMap<string, Value>
    : Draft[Field];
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

function copiedMaps(from?: Progress): Pick<Draft, (typeof mapFields)[number]> {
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
  const draft: Draft = {...progress, ...copiedMaps(progress)};
  const own = playerKey(progress.player);
  for (const record of records) {
    const player = playerKey(record.player);
    if (record.player && !draft.players.has(player)) draft.players.set(player, record.player);
    if (player === own && !isRepeat(draft, record)) addRound(draft, record);
  }
  return {...progress, ...draft};
}

/** Two windows can finish the same round. The first to be saved is the one that counts. */
export function isRepeat(
  progress: Pick<Progress, 'daily' | 'recent'>,
  {id, daily, language}: RoundRecord,
): boolean {
  if (daily) return progress.daily.get(dailyId(daily, language ?? undefined))?.won !== undefined;
  return typeof id === 'string' && progress.recent.has(id);
}

function addRound(draft: Draft, record: RoundRecord): void {
  const {id, daily, language, moves, won} = record;
  const word = record.answer.toLowerCase();
  if (daily) {
    const wasOnTime = (record.day ?? dayOf(new Date(record.date ?? ''))) === daily;
    draft.daily.set(dailyId(daily, language ?? undefined), {id, daily, language, moves, won, wasOnTime});
  }
  draft.lastPlayed.set(word, draft.played);
  if (won) draft.lost.delete(word);
  else draft.lost.set(word, record);
  draft.recent.set(id ?? `${draft.played}`, record);
  // Trimming now and then is far quicker than dropping one round for each that is added.
  if (draft.recent.size > 2 * recentRounds) draft.recent = new Map([...draft.recent].slice(-recentRounds));
  draft.played += 1;
  draft.won += Number(won);
  draft.streak = won ? draft.streak + 1 : 0;
  draft.bestStreak = Math.max(draft.bestStreak, draft.streak);
  addTo(draft.byDifficulty, record.difficulty, won);
  addTo(draft.bySubject, record.subject, won);
}

function addTo(tallies: Map<string, Tally>, name: string, isWin: boolean): void {
  const {played = 0, won = 0} = tallies.get(name) ?? {};
  tallies.set(name, {played: played + 1, won: won + Number(isWin)});
}

/** Unfinished English daily words of the unnamed player. The furthest on counts. */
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
