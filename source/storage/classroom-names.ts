import type {Store} from '../progress/changes.ts';
import {checksumOf} from '../progress/kept.ts';
import {decodePlayer} from '../progress/records.ts';
import {playerKey} from '../progress/settings.ts';
import {type Files, followRecords} from './files.ts';
import {historyFiles} from './history.ts';

type Names = {
  /** What a player is called now; undefined if they have been erased since this window met them. */
  readonly current: (player: string) => string | undefined;
  /** Whether players.jsonl has the name. Release 1.1's players are only in the history. */
  readonly isListed: (player: string) => boolean;
  readonly renamedTo: Store['renamedTo'];
  /** Makes a name new to this window. */
  readonly forget: (player: string) => void;
};

/** Erasing leaves nothing to say so. A window knows by finding a name gone that was there before. */
export function followNames(files: Files, isInHistory: (player: string) => boolean): Names {
  const lines = followRecords(files, historyFiles.players, decodePlayer);
  /** Whether each name that this window has met was listed. */
  const met = new Map<string, boolean>();
  const isListed = (name: string): boolean =>
    lines().some(({player}) => playerKey(player) === playerKey(name));

  function renamedTo(name: string): string | undefined {
    const check = checksumOf(playerKey(name));
    return lines().findLast(({was}) => was === check)?.player;
  }

  function current(player: string): string | undefined {
    const key = playerKey(player);
    if (key === '') return player;
    if (isListed(player)) met.set(key, true);
    else if (!met.get(key) && isInHistory(player)) met.set(key, false);
    else if (met.has(key)) return renamedTo(player);
    return player;
  }

  return {current, isListed, renamedTo, forget: (player) => void met.delete(playerKey(player))};
}
