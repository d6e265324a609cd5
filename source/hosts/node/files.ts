import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import {basename, dirname, sep} from 'node:path';
import {writeFileSync as writeAtomically} from 'atomically';
import {codeOf, isMissing} from '../../storage/failure.ts';
import {type Files, linesOf} from '../../storage/files.ts';
import type {ShippedFiles} from '../../words/shipped.ts';
import {withLock} from './lock.ts';

// Loading `atomically` hooks these signals. A hooked signal waits for the event loop, so it could not end a line
// game that is blocked on its input. SIGXFSZ must stay ignored, so that a quota is an error and not the game's end.
process.prependListener('SIGXFSZ', () => {});
for (const signal of ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGXFSZ'] as const)
  for (const hook of process.listeners(signal).slice(-1)) process.off(signal, hook);

/** What `atomically` calls a file until it is whole. Only a game that is killed leaves one behind. */
const draftName = /\.tmp-(\d{10})[\da-f]{6}$/;

const draftLife = 60_000;

/** Node's recursive `mkdir` says that a folder is missing, when the cause is that the disk is read-only. */
function makeFolder(path: string): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** Waiting for the disk would slow every key, and only a power cut could lose what a key has written. */
export function writeWhole(path: string, content: string | Uint8Array, fsync = true): void {
  // Left to itself, `atomically` hides why a folder cannot be made, and takes a write that a full disk has cut short
  // for a whole one.
  makeFolder(dirname(path));
  writeAtomically(path, undefined, {fsync, tmpCreated: (draft) => writeFileSync(draft, content)});
}

function unlessMissing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

function withFile<Value>(path: string, flags: string, use: (file: number, size: number) => Value): Value {
  const file = openSync(path, flags);
  try {
    return use(file, fstatSync(file).size);
  } finally {
    closeSync(file);
  }
}

export function readFrom(path: string, start = 0): Uint8Array {
  const stats = statSync(path);
  // Opening a pipe would wait for ever.
  if (!stats.isFile() && !stats.isDirectory()) throw Object.assign(new Error(path), {code: 'ESPIPE', path});
  if (start === 0) return readFileSync(path);
  return withFile(path, 'r', (file, size) => {
    const bytes = Buffer.allocUnsafe(Math.max(0, size - start));
    return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
  });
}

function append(path: string, lines: readonly string[]): void {
  withFile(path, 'a+', (file, size) => {
    const last = Buffer.from('\n');
    if (size > 0) readSync(file, last, 0, 1, size - 1);
    // If the last write was cut short, its line is ended first, or this record would be joined to it.
    writeFileSync(file, `${`${last}` === '\n' ? '' : '\n'}${lines.join('\n')}\n`);
  });
}

/** The names in a folder. Drafts are left out, and those that `isLeft` says are nobody's are deleted. */
function namesIn(folder: string, isLeft: (draft: string, age: number) => boolean): string[] {
  return readdirSync(folder).filter((name) => {
    const [, time] = draftName.exec(name) ?? [];
    if (time && isLeft(name, (Date.now() % 1e10) - Number(time))) rmSync(folder + sep + name, {force: true});
    return time === undefined;
  });
}

/** `folder` is undefined for a user who has no home, whose data is then as if it could not be written. */
export function filesIn(folder: string | undefined): Files {
  /** This runs on every key, and `join` would take longer than the look at the disk does. */
  function at(path: string): string {
    if (folder === undefined) throw Object.assign(new Error(path), {code: 'ENOHOME'});
    return folder + sep + path;
  }

  function locked(path: string, change: (path: string) => void): void {
    makeFolder(dirname(at(path)));
    withLock(`${at(path)}.lock`, () => change(at(path)));
  }

  return {
    read: (path, start) => unlessMissing(() => readFrom(at(path), start)),
    stat(path) {
      const stats = unlessMissing(() => statSync(at(path), {throwIfNoEntry: false}));
      return stats && {size: stats.size, time: stats.mtimeMs, id: `${stats.ino} ${stats.birthtimeMs}`};
    },
    list: (path) => unlessMissing(() => namesIn(at(path), (_, age) => age > draftLife)) ?? [],
    write: (path, content) => writeWhole(at(path), content, !path.startsWith('kept/')),
    append: (path, lines) => locked(path, (file) => append(file, lines)),
    rewrite: (path, edit) =>
      locked(path, (file) => {
        // A draft of this file may hold the very lines that are to be erased.
        namesIn(dirname(file), (draft) => draft.startsWith(basename(file)));
        const text = unlessMissing(() => readFileSync(file, 'utf8'));
        const lines = edit(linesOf(text));
        if (text !== undefined || lines.length > 0)
          writeWhole(file, lines.map((line) => `${line}\n`).join(''));
      }),
    remove: (path) => rmSync(at(path), {force: true, recursive: true}),
    nameOf: (path) => (folder ?? '') + sep + path,
  };
}

/** `root` is the folder that holds art/ and words/. */
export function shippedIn(root: string): ShippedFiles {
  return {
    text: (path) => unlessMissing(() => readFileSync(root + sep + path, 'utf8')),
    list: (folder) => unlessMissing(() => readdirSync(root + sep + folder)) ?? [],
  };
}
