import {isFinished, type RoundRecord, type SavedRecord} from './records.ts';

export type Tally = {readonly played: number; readonly won: number};

export type DailyProgress = {readonly moves: readonly string[]; readonly finished: boolean};

type Draft = {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  byDifficulty: Map<string, Tally>;
  bySubject: Map<string, Tally>;
  lastPlayed: Map<string, number>;
  /** The words lost and not won since, by answer in small letters. */
  lost: Map<string, RoundRecord>;
  daily: Map<string, DailyProgress>;
  /** Why the history could not be read, if it could not. */
  problem?: string;
};

/** All that the game needs of the history. It does not grow with the number of rounds. */
export type Progress = {
  readonly [Field in keyof Draft]: Draft[Field] extends Map<string, infer Value>
    ? ReadonlyMap<string, Value>
    : Draft[Field];
};

export const noProgress: Progress = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  byDifficulty: new Map(),
  bySubject: new Map(),
  lastPlayed: new Map(),
  lost: new Map(),
  daily: new Map(),
};

export function remember(progress: Progress, records: Iterable<SavedRecord>): Progress {
  const draft: Draft = {
    ...progress,
    byDifficulty: new Map(progress.byDifficulty),
    bySubject: new Map(progress.bySubject),
    lastPlayed: new Map(progress.lastPlayed),
    lost: new Map(progress.lost),
    daily: new Map(progress.daily),
  };
  for (const record of records) {
    if (record.daily) {
      // Two windows can play the same daily word: the first to finish counts, and till then the furthest on.
      const known = draft.daily.get(record.daily);
      if (known && (known.finished || (!isFinished(record) && record.moves.length < known.moves.length)))
        continue;
      draft.daily.set(record.daily, {moves: record.moves, finished: isFinished(record)});
    }
    if (isFinished(record)) addRound(draft, record);
  }
  return draft;
}

function addRound(draft: Draft, record: RoundRecord): void {
  const word = record.answer.toLowerCase();
  draft.lastPlayed.set(word, draft.played);
  if (record.won) draft.lost.delete(word);
  else draft.lost.set(word, record);
  draft.played += 1;
  draft.won += Number(record.won);
  draft.streak = record.won ? draft.streak + 1 : 0;
  draft.bestStreak = Math.max(draft.bestStreak, draft.streak);
  addTo(draft.byDifficulty, record.difficulty, record.won);
  addTo(draft.bySubject, record.subject, record.won);
}

function addTo(tallies: Map<string, Tally>, name: string, isWin: boolean): void {
  const {played = 0, won = 0} = tallies.get(name) ?? {};
  tallies.set(name, {played: played + 1, won: won + Number(isWin)});
}
