import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {version} from '../../package.json';
import {checksumOf} from '../progress/kept.ts';
import {mapFields} from '../progress/progress.ts';
import {fileNames, type HistoryReading, historyFiles, nothingRead} from './history.ts';
import {fileNameOf} from './kept-files.ts';
import {replaceFile, sizeOf, textBefore} from './line-file.ts';

// A long history is summed up in a file of its own, so that the next start reads only what is new.

/** The bytes of some 1,000 rounds, which take a few milliseconds to read. */
export const shortHistory = 300_000;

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
