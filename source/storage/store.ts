import type {Messages} from '../messages/messages.ts';
import {applyChange, type JournalEntry, type Store} from '../progress/changes.ts';
import {noProgress, type Progress} from '../progress/progress.ts';
import {encodeRecord} from '../progress/records.ts';
import {playerKey} from '../progress/settings.ts';
import {printable} from '../words/text.ts';
import {causeOf, Failure, unlessRefused} from './failure.ts';
import type {Files} from './files.ts';
import {historyFiles, openHistory} from './history.ts';
import {openKeptGames} from './kept-games.ts';
import {saveSettings} from './settings.ts';

/** The bytes of some 300 rounds, which take less time to read than a frame takes to draw. */
const shortHistory = 100_000;

/** `say` gives the catalogue in use, which the player may change. */
export function openStore(files: Files, say: () => Messages, now: () => Date): Store {
  const history = openHistory(files);
  const keptGames = openKeptGames(files);
  const seen = new WeakSet<JournalEntry>();
  /** After a player's files could not be read or written, their progress is held here for the rest of the run. */
  const inMemory = new Map<string, Progress>();
  let hasWarned = false;

  function unreadable(error: unknown): string {
    const {path = files.nameOf(historyFiles.rounds)} = error as {path?: string};
    return say().errors.historyUnreadable(printable(path), causeOf(error, say()));
  }

  function orFailure<Value>(read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      throw new Failure(1, unreadable(error));
    }
  }

  const keptOf = (player: string): Progress['kept'] => unlessRefused(() => keptGames.read(player)) ?? [];

  function read(player: string): Progress {
    const remembered = inMemory.get(playerKey(player));
    if (remembered) return remembered;
    try {
      return {...history.progressOf(player), kept: keptOf(player)};
    } catch (error) {
      const progress = {...noProgress(player), kept: keptOf(player), problem: unreadable(error)};
      inMemory.set(playerKey(player), progress);
      return progress;
    }
  }

  function write(entry: JournalEntry): void {
    const append = (file: string, record: object): void =>
      files.append(file, [encodeRecord({...record, player: entry.player || undefined}, now().toISOString())]);
    if (entry.kind === 'round')
      append(historyFiles.rounds, {...entry.record, par: entry.par?.() ?? undefined});
    else if (entry.kind === 'expedition') append(historyFiles.expeditions, entry.record);
    else if (entry.kind === 'player') append(historyFiles.players, {});
    else if (entry.kind === 'keep') keptGames.keep(entry.player, entry.kept);
    else if (entry.kind === 'drop') keptGames.drop(entry.player, entry.id);
    else saveSettings(files, entry.settings, entry.replaces);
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

  return {
    isLong: () => (unlessRefused(() => files.stat(historyFiles.rounds))?.size ?? 0) > shortHistory,
    keptOf,
    read,
    save,
    allRounds: () => orFailure(history.rounds),
    lists: () => orFailure(history.lists),
  };
}
