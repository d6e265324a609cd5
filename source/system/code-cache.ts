import {mkdirSync, readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {Script} from 'node:vm';

type ModuleBody = (module: object, require: (name: string) => unknown, file: string, folder: string) => void;

// V8 trusts a cache whose source is merely as long, and runs a damaged one. So a cache file holds
// the source and two copies of the code, all compared byte for byte: that is quicker than any hash.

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

function writeCache(path: string, source: Buffer, script: Script): void {
  const draft = `${path}.${process.pid}`;
  try {
    mkdirSync(dirname(path), {recursive: true});
    const code = script.createCachedData();
    writeFileSync(draft, Buffer.concat([source, code, code]));
    renameSync(draft, path);
  } catch {
    // An installation that cannot be written to only starts more slowly.
    try {
      rmSync(draft, {force: true});
    } catch {}
  }
}

const unsaved: Array<() => void> = [];

process.once('exit', () => {
  for (const save of unsaved) save();
});

/** Compiles a CommonJS file. Its cache is written on exit, when it holds every function that ran. */
export function compile(path: string): ModuleBody {
  const source = readFileSync(path);
  const cachePath = join(dirname(path), 'cache', `${basename(path)}.${process.version}-${process.arch}`);
  const cachedData = readCache(cachePath, source);
  const wrapped = `(function(module,require,__filename,__dirname){${source.toString()}\n})`;
  const script = new Script(wrapped, {filename: path, cachedData});
  if (!cachedData || script.cachedDataRejected) unsaved.push(() => writeCache(cachePath, source, script));
  return script.runInThisContext();
}
