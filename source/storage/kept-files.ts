import {existsSync, readdirSync, readFileSync, rmSync, type Stats, statSync} from 'node:fs';
import {join, sep} from 'node:path';
import {checksumOf, decodeKept, encodeKept, type Kept} from '../progress/kept.ts';
import {playerKey} from '../progress/settings.ts';
import {replaceFile} from './line-file.ts';

/** For each player. Beyond this, the rounds left longest ago are let go. */
const mostKept = 50;

/** A temporary file this many milliseconds old was left by a game that was killed. */
const draftLife = 60_000;

/** A name that is safe for a file on any system. */
export function fileNameOf(player: string): string {
  const key = playerKey(player);
  return key === '' ? 'unnamed' : `${key.replace(/[^a-z0-9]+/g, '-')}-${checksumOf(key).toString(36)}`;
}

type KeptFile = {readonly path: string; readonly time: number; readonly stamp: string};

/** Differs whenever the file has been written anew. */
const stampOf = (path: string, {ino, mtimeMs, size}: Stats): string => `${path} ${ino} ${mtimeMs} ${size}`;

/** The latest first. */
function filesIn(folder: string): KeptFile[] {
  try {
    return readdirSync(folder)
      .flatMap((name) => {
        const path = folder + sep + name;
        const stats = statSync(path, {throwIfNoEntry: false});
        return stats?.isFile() ? [{path, time: stats.mtimeMs, stamp: stampOf(path, stats)}] : [];
      })
      .sort((a, b) => b.time - a.time);
  } catch {
    // There is no folder until something is kept.
    return [];
  }
}

function readKept(path: string): Kept | null {
  try {
    return decodeKept(readFileSync(path, 'utf8'));
  } catch {
    // Another window has just finished it.
    return null;
  }
}

type KeptFiles = {
  readonly read: (player: string) => Kept[];
  readonly keep: (player: string, kept: Kept) => void;
  readonly drop: (player: string, id: string) => void;
};

/** One file for each unfinished game, so that windows never write over each other's. */
export function openKeptFiles(dataFolder: string): KeptFiles {
  const keptFolder = join(dataFolder, 'kept');
  // These paths are needed on every key, and `join` is slow.
  const folderOf = (player: string): string => keptFolder + sep + fileNameOf(player);
  const pathOf = (player: string, id: string): string =>
    `${folderOf(player)}${sep}${id.replace(/[^\w-]/g, '_')}.jsonl`;
  let known = new Map<string, Kept | null>();
  /** The files that this window has found or written, and has not deleted itself. */
  const seen = new Set<string>();
  let lastKept = '';

  function remove(path: string): void {
    seen.delete(path);
    rmSync(path, {force: true});
  }

  return {
    read(player) {
      const files = filesIn(folderOf(player)).filter(({path}) => path.endsWith('.jsonl'));
      for (const {path} of files) seen.add(path);
      known = new Map(
        files.map(({path, stamp}) => [stamp, known.has(stamp) ? (known.get(stamp) ?? null) : readKept(path)]),
      );
      return [...known.values()].filter((kept) => kept !== null);
    },
    keep(player, kept) {
      const own = pathOf(player, kept.id);
      // The game has ended in another window. This one may play on, but must not bring it back.
      if (seen.has(own) && !existsSync(own)) return;
      // Knowing our own file saves reading it back on the next key.
      known.set(stampOf(own, replaceFile(own, encodeKept(kept))), kept);
      seen.add(own);
      if (kept.id === lastKept) return;
      lastKept = kept.id;
      for (const [place, {path, time}] of filesIn(folderOf(player)).entries()) {
        if (path.endsWith('.tmp') ? Date.now() - time > draftLife : place >= mostKept) remove(path);
      }
    },
    drop: (player, id) => remove(pathOf(player, id)),
  };
}
