import {existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {Script} from 'node:vm';

type ModuleBody = (module: object, require: (name: string) => unknown, file: string, folder: string) => void;

// V8 checks only the length of a cache's source, and would run damaged code. So a cache file holds the
// source and two copies of the code, and we compare them byte for byte, which is quicker than hashing.

function readCache(path: string, source: Buffer): Buffer | undefined {
  try {
    const file = readFileSync(path);
    const middle = (file.length + source.length) / 2;
    const code = file.subarray(source.length, middle);
    const isSound = source.equals(file.subarray(0, source.length)) && code.equals(file.subarray(middle));
    return isSound && code.length > 0 ? code : undefined;
  } catch {
    return undefined;
  }
}

/** A cache that cannot be written only costs time, so a failure is not reported. */
function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

function writeCache(path: string, source: Buffer, script: Script): boolean {
  const draft = `${path}.${process.pid}`;
  const isWritten = succeeds(() => {
    mkdirSync(dirname(path), {recursive: true});
    const code = script.createCachedData();
    writeFileSync(draft, Buffer.concat([source, code, code]));
    renameSync(draft, path);
  });
  if (!isWritten) succeeds(() => rmSync(draft, {force: true}));
  return isWritten;
}

/** Where a file's cache may be: beside it or, for a read-only installation, in the user's cache folder. */
function* cachePaths(path: string): Generator<string> {
  const name = `${basename(path)}.${process.version}-${process.arch}`;
  yield join(dirname(path), 'cache', name);
  let folder: string | undefined;
  // This fails for a user who has no home folder.
  succeeds(() => {
    folder = require('env-paths').default('word-kraken', {suffix: ''}).cache;
  });
  if (folder) yield join(folder, 'code', name);
}

/** The user's folder outlives an upgrade, so the caches of files that are gone have to be cleared from it. */
function removeStale(cacheFolder: string, bundleFolder: string): void {
  for (const name of readdirSync(cacheFolder)) {
    const file = /^.+\.cjs(?=\.v\d)/.exec(name)?.[0];
    if (file && !existsSync(join(bundleFolder, file))) rmSync(join(cacheFolder, name));
  }
}

function save(path: string, source: Buffer, script: Script): void {
  for (const cachePath of cachePaths(path)) {
    if (!writeCache(cachePath, source, script)) continue;
    succeeds(() => removeStale(dirname(cachePath), dirname(path)));
    return;
  }
}

const unsaved: Array<() => void> = [];

process.once('exit', () => {
  for (const saveOne of unsaved) saveOne();
});

/** Compiles a CommonJS file. A missing cache is written on exit, when it holds every function that ran. */
export function compile(folder: string, filename: string): ModuleBody {
  // V8 is told only the short name. It records that in the cache, which is packed with the game.
  const path = join(folder, filename);
  const source = readFileSync(path);
  const wrapped = `(function(module,require,__filename,__dirname){${source.toString()}\n})`;
  let script: Script | undefined;
  for (const cachePath of cachePaths(path)) {
    const cachedData = readCache(cachePath, source);
    if (!cachedData) continue;
    script = new Script(wrapped, {filename, cachedData});
    if (!script.cachedDataRejected) return script.runInThisContext();
  }
  const compiled = script ?? new Script(wrapped, {filename});
  unsaved.push(() => save(path, source, compiled));
  return compiled.runInThisContext();
}
