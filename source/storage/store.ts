import {join} from 'node:path';
import type {Messages} from '../messages/messages.ts';
import {applyChange, type JournalEntry, type Store} from '../progress/changes.ts';
import {noProgress, type Progress} from '../progress/progress.ts';
import {type ExpeditionRecord, encodeRecord, type RoundRecord} from '../progress/records.ts';
import {playerKey} from '../progress/settings.ts';
import {causeOf} from './failure.ts';
import {type HistoryReading, historyFiles, readOn, unreadable, unreadBytes} from './history.ts';
import {readSummary, saveSummary, shortHistory} from './history-summary.ts';
import {openKeptFiles} from './kept-files.ts';
import {appendLine} from './line-file.ts';
import {saveSettings} from './settings-file.ts';

/** `say` gives the catalogue in use, which the player may change. */
export function openStore(folder: string, say: () => Messages): Store {
  const keptFiles = openKeptFiles(folder);
  const seen = new WeakSet<JournalEntry>();
  const readings = new Map<string, HistoryReading>();
  /** After a player's files could not be read or written, their progress is held here for the rest of the run. */
  const inMemory = new Map<string, Progress>();
  let hasWarned = false;

  const readingOf = (player: string): HistoryReading =>
    readings.get(playerKey(player)) ?? readSummary(folder, player);

  function isLong(player: string): boolean {
    readings.set(playerKey(player), readingOf(player));
    try {
      return Math.max(...unreadBytes(folder, readingOf(player))) > shortHistory;
    } catch {
      return false;
    }
  }

  function read(player: string): Progress {
    const remembered = inMemory.get(playerKey(player));
    if (remembered) return remembered;
    try {
      const before = readingOf(player);
      const reading = readOn(folder, before);
      readings.set(playerKey(player), reading);
      if (reading.bookmarks.rounds.offset - before.bookmarks.rounds.offset > shortHistory)
        saveSummary(folder, reading);
      return {...reading.progress, player, kept: keptFiles.read(player)};
    } catch (error) {
      const progress = {
        ...noProgress(player),
        kept: keptFiles.read(player),
        problem: unreadable(folder, error, say()).message,
      };
      inMemory.set(playerKey(player), progress);
      return progress;
    }
  }

  function write(entry: JournalEntry): void {
    const append = (file: string, record: RoundRecord | ExpeditionRecord): void =>
      appendLine(
        join(folder, file),
        encodeRecord({...record, player: entry.player || undefined}, new Date().toISOString()),
      );
    if (entry.kind === 'round')
      append(historyFiles.rounds, {...entry.record, par: entry.par?.() ?? undefined});
    else if (entry.kind === 'expedition') append(historyFiles.expeditions, entry.record);
    else if (entry.kind === 'keep') keptFiles.keep(entry.player, entry.kept);
    else if (entry.kind === 'drop') keptFiles.drop(entry.player, entry.id);
    else saveSettings(folder, entry.settings, entry.replaces);
  }

  function save(journal: readonly JournalEntry[]): string | null {
    let warning: string | undefined;
    for (const entry of journal.filter((each) => !seen.has(each))) {
      seen.add(entry);
      const key = playerKey(entry.player);
      try {
        write(entry);
      } catch (error) {
        warning = say().errors.historyUnsaved(causeOf(error, say()));
        inMemory.set(key, read(entry.player));
      }
      const remembered = inMemory.get(key);
      if (remembered) inMemory.set(key, applyChange(remembered, entry));
      warning ??= remembered?.problem;
      // Adding the round to the totals now spares the next key that work.
      if (entry.kind === 'round') read(entry.player);
    }
    if (hasWarned || warning === undefined) return null;
    hasWarned = true;
    return warning;
  }

  return {isLong, read, save};
}
