import {readFileSync} from 'node:fs';
import {join, sep} from 'node:path';
import {version} from '../../package.json';
import type {Messages} from '../messages/messages.ts';
import {checksumOf} from '../progress/kept.ts';
import {
  mapFields,
  noProgress,
  type Progress,
  withDailyMoves,
  withExpeditions,
  withRounds,
} from '../progress/progress.ts';
import {decodeDailyMoves, decodeExpedition, decodeRound, type RoundRecord} from '../progress/records.ts';
import {causeOf, Failure} from './failure.ts';
import {fileNameOf} from './kept-files.ts';
import {type Bookmark, recordsIn, replaceFile, sizeOf, textBefore} from './line-file.ts';

export const historyFiles = {
  rounds: 'history.jsonl',
  daily: 'daily.jsonl',
  expeditions: 'expeditions.jsonl',
} as const;

type FileName = keyof typeof historyFiles;

const fileNames = Object.keys(historyFiles) as FileName[];

/** A player's progress, and how far into each file it reaches. */
export type HistoryReading = {
  readonly progress: Progress;
  readonly bookmarks: Readonly<Record<FileName, Bookmark>>;
};

/** Some 1,000 rounds, which take a few milliseconds to read. */
export const shortHistory = 300_000;

function nothingRead(player: string): HistoryReading {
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

// A long history is summed up in a file of its own, so that the next start reads only what is new.

const summaryPath = (folder: string, player: string): string =>
  join(folder, 'cache', `${fileNameOf(player)}.json`);

/** Differs when the game or any of the files is no longer the one that was summed up. */
function fingerprintOf(folder: string, bookmarks: HistoryReading['bookmarks']): string {
  return [
    version,
    ...fileNames.map((name) => textBefore(join(folder, historyFiles[name]), bookmarks[name].offset)),
  ].join('\n');
}

export function saveSummary(folder: string, {progress, bookmarks}: HistoryReading): void {
  const maps = Object.fromEntries(mapFields.map((field) => [field, [...progress[field]]]));
  try {
    const fingerprint = fingerprintOf(folder, bookmarks);
    const summary = JSON.stringify({fingerprint, bookmarks, progress: {...progress, ...maps}});
    replaceFile(summaryPath(folder, progress.player), `${checksumOf(summary)}\n${summary}\n`);
  } catch {
    // Without it, the next start is only slower.
  }
}

export function readSummary(folder: string, player: string): HistoryReading {
  try {
    if (sizeOf(join(folder, historyFiles.rounds)) <= shortHistory) return nothingRead(player);
    const [check, summary = ''] = readFileSync(summaryPath(folder, player), 'utf8').split('\n');
    if (Number(check) !== checksumOf(summary)) return nothingRead(player);
    const {fingerprint, bookmarks, progress} = JSON.parse(summary);
    if (fingerprint !== fingerprintOf(folder, bookmarks)) return nothingRead(player);
    const maps = Object.fromEntries(mapFields.map((field) => [field, new Map(progress[field])]));
    return {bookmarks, progress: {...progress, ...maps, player}};
  } catch {
    return nothingRead(player);
  }
}
