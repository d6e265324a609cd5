import {join, sep} from 'node:path';
import type {Messages} from '../messages/messages.ts';
import {
  noProgress,
  type Progress,
  withDailyMoves,
  withExpeditions,
  withRounds,
} from '../progress/progress.ts';
import {decodeDailyMoves, decodeExpedition, decodeRound, type RoundRecord} from '../progress/records.ts';
import {causeOf, Failure} from './failure.ts';
import {type Bookmark, recordsIn, sizeOf} from './line-file.ts';

export const historyFiles = {
  rounds: 'history.jsonl',
  daily: 'daily.jsonl',
  expeditions: 'expeditions.jsonl',
} as const;

type FileName = keyof typeof historyFiles;

export const fileNames = Object.keys(historyFiles) as FileName[];

/** A player's progress, and how far into each file it reaches. */
export type HistoryReading = {
  readonly progress: Progress;
  readonly bookmarks: Readonly<Record<FileName, Bookmark>>;
};

export function nothingRead(player: string): HistoryReading {
  return {
    progress: noProgress(player),
    bookmarks: {rounds: {offset: 0}, daily: {offset: 0}, expeditions: {offset: 0}},
  };
}

/** This runs on every key. `join` would take longer than the look at the disk does. */
export function unreadBytes(folder: string, {bookmarks}: HistoryReading): number[] {
  return fileNames.map((name) => sizeOf(folder + sep + historyFiles[name]) - bookmarks[name].offset);
}

/** Adds what has been written since. A file that has shrunk was replaced, so all is read again. */
export function readOn(folder: string, before: HistoryReading): HistoryReading {
  const unread = unreadBytes(folder, before);
  if (unread.every((bytes) => bytes === 0)) return before;
  const from = unread.some((bytes) => bytes < 0) ? nothingRead(before.progress.player) : before;
  const bookmarks = structuredClone(from.bookmarks);
  const path = (name: FileName): string => join(folder, historyFiles[name]);
  let progress = withDailyMoves(from.progress, recordsIn(path('daily'), decodeDailyMoves, bookmarks.daily));
  progress = withRounds(progress, recordsIn(path('rounds'), decodeRound, bookmarks.rounds));
  progress = withExpeditions(
    progress,
    recordsIn(path('expeditions'), decodeExpedition, bookmarks.expeditions),
  );
  return {progress, bookmarks};
}

export function unreadable(folder: string, error: unknown, say: Messages): Failure {
  const {path = join(folder, historyFiles.rounds)} = error as NodeJS.ErrnoException;
  return new Failure(1, say.errors.historyUnreadable(path, causeOf(error, say)));
}

export function readProgress(folder: string, player: string, say: Messages): Progress {
  try {
    return readOn(folder, nothingRead(player)).progress;
  } catch (error) {
    throw unreadable(folder, error, say);
  }
}

/** Every player's rounds, oldest first, as they stand in the file. */
export function* readRounds(folder: string, say: Messages): Generator<RoundRecord> {
  try {
    yield* recordsIn(join(folder, historyFiles.rounds), decodeRound);
  } catch (error) {
    throw unreadable(folder, error, say);
  }
}
