import type {Messages} from '../messages/messages.ts';
import {applyChange, type JournalEntry, type Store} from '../progress/changes.ts';
import {noProgress, type Progress} from '../progress/progress.ts';
import {encodeRecord} from '../progress/records.ts';
import {playerKey} from '../progress/settings.ts';
import {printable} from '../words/text.ts';
import {followNames} from './classroom-names.ts';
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
  const names = followNames(files, (name) => history.progressOf(name).players.has(playerKey(name)));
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

  const sizeOf = (path: string): number => unlessRefused(() => files.stat(path))?.size ?? 0;
  const keptOf = (player: string): Progress['kept'] => unlessRefused(() => keptGames.read(player)) ?? [];

  function read(player: string, isChosen = false): Progress {
    if (isChosen) names.forget(player);
    const remembered = inMemory.get(playerKey(player));
    if (remembered) return remembered;
    try {
      const name = names.current(player);
      return name === undefined ? noProgress(player) : {...history.progressOf(name), kept: keptOf(name)};
    } catch (error) {
      const progress = {...noProgress(player), kept: keptOf(player), problem: unreadable(error)};
      inMemory.set(playerKey(player), progress);
      return progress;
    }
  }

  /** Gives a warning if the player has been erased, and must not be brought back. */
  function write(entry: JournalEntry): string | undefined {
    const par = entry.kind === 'round' ? (entry.par?.() ?? undefined) : undefined;
    const player = names.current(entry.player);
    if (player === undefined) return say().classroom.wasErased;
    const append = (file: string, record: object): void =>
      files.append(file, [encodeRecord({...record, player: player || undefined}, now().toISOString())]);
    if (player !== '' && !names.isListed(player)) append(historyFiles.players, {});
    if (entry.kind === 'round') append(historyFiles.rounds, {...entry.record, par});
    else if (entry.kind === 'expedition') append(historyFiles.expeditions, entry.record);
    else if (entry.kind === 'keep') keptGames.keep(player, entry.kept);
    else if (entry.kind === 'drop') keptGames.drop(player, entry.id);
    else if (entry.kind === 'settings') saveSettings(files, entry.settings, entry.replaces);
    return undefined;
  }

  function save(journal: readonly JournalEntry[]): string | null {
    let warning: string | undefined;
    for (const entry of journal.filter((each) => !seen.has(each))) {
      seen.add(entry);
      const key = playerKey(entry.player);
      try {
        warning = write(entry) ?? warning;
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
    isLong: () => sizeOf(historyFiles.rounds) + sizeOf(historyFiles.lists) > shortHistory,
    keptOf,
    read,
    renamedTo: names.renamedTo,
    save,
    allRounds: () => orFailure(history.rounds),
    lists: () => orFailure(history.lists),
  };
}
