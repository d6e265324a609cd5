import {checksumOf, decodeKept, encodeKept, type Kept} from '../progress/kept.ts';
import {playerKey} from '../progress/settings.ts';
import {type FileStat, type Files, pathsIn, textIn} from './files.ts';

/** Beyond this many, a player's single rounds of Play are let go, oldest first. No longer game ever is. */
const mostSingleRounds = 50;

/** A player's folder, under a name that is safe on any system. */
export function keptFolderOf(player: string): string {
  const key = playerKey(player);
  const spelling = key.replace(/[^a-z0-9]+/g, '-').slice(0, 40);
  return `kept/${key === '' ? 'unnamed' : `${spelling}-${checksumOf(key).toString(36)}`}`;
}

/** Every player's files. */
export const keptPathsIn = (files: Files): string[] =>
  pathsIn(files, 'kept').flatMap((folder) => pathsIn(files, folder));

const pathOf = (player: string, id: string): string =>
  `${keptFolderOf(player)}/${id.replace(/[^\w-]/g, '_')}.jsonl`;

/** Differs whenever the file has been written anew. */
const stampOf = (path: string, stat?: FileStat): string => `${path} ${stat?.id} ${stat?.time} ${stat?.size}`;

type KeptGames = {
  /** The latest first. */
  readonly read: (player: string) => Kept[];
  readonly keep: (player: string, kept: Kept) => void;
  readonly drop: (player: string, id: string) => void;
};

/** One file for each unfinished game, so that windows never write over each other's. */
export function openKeptGames(files: Files): KeptGames {
  let known = new Map<string, Kept | null>();
  /** The files that this window has found or written, and has not deleted itself. */
  const seen = new Set<string>();
  let lastKept = '';

  function read(player: string): Kept[] {
    const found = pathsIn(files, keptFolderOf(player))
      .filter((path) => path.endsWith('.jsonl'))
      .map((path) => ({path, stat: files.stat(path)}))
      .filter(({stat}) => stat)
      .sort((a, b) => (b.stat?.time ?? 0) - (a.stat?.time ?? 0));
    known = new Map(
      found.map(({path, stat}) => {
        const stamp = stampOf(path, stat);
        seen.add(path);
        return [stamp, known.has(stamp) ? (known.get(stamp) ?? null) : decodeKept(textIn(files, path) ?? '')];
      }),
    );
    return [...known.values()].filter((kept) => kept !== null);
  }

  function drop(player: string, id: string): void {
    seen.delete(pathOf(player, id));
    files.remove(pathOf(player, id));
  }

  function keep(player: string, kept: Kept): void {
    const path = pathOf(player, kept.id);
    // The game has ended in another window. This one may play on, but must not bring it back.
    if (seen.has(path) && !files.stat(path)) return;
    files.write(path, encodeKept(kept));
    // Knowing our own file saves reading it back on the next key.
    known.set(stampOf(path, files.stat(path)), kept);
    seen.add(path);
    if (kept.id === lastKept) return;
    lastKept = kept.id;
    const singles = read(player).filter(({mode}) => mode === 'play');
    for (const {id} of singles.slice(mostSingleRounds)) drop(player, id);
  }

  return {read, keep, drop};
}
