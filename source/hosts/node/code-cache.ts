import {mkdirSync, readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {Script} from 'node:vm';

export type ModuleBody = (
  module: object,
  require: (name: string) => unknown,
  file: string,
  folder: string,
) => void;

// V8 checks only the length of a cache's source, but each file of the bundle is named after its content.

/** V8 would run damaged code. A disk spoils whole sectors, so a sample shows it, in a fraction of the time. */
function checksumOf(code: Buffer): number {
  let sum = 0;
  for (let at = 0; at < code.length; at += 251) sum = (sum * 31 + (code[at] ?? 0)) | 0;
  return sum;
}

/** V8 wants its code to start at a multiple of eight bytes. */
const headLength = 8;

function readCache(path: string): Buffer | undefined {
  try {
    const file = readFileSync(path);
    const code = file.subarray(headLength);
    return file.readInt32LE() === checksumOf(code) ? code : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(path: string, script: Script): void {
  const draft = `${path}.${process.pid}`;
  try {
    mkdirSync(dirname(path), {recursive: true});
    const [head, code] = [Buffer.alloc(headLength), script.createCachedData()];
    head.writeInt32LE(checksumOf(code));
    try {
      writeFileSync(draft, Buffer.concat([head, code]));
      renameSync(draft, path);
    } finally {
      rmSync(draft, {force: true});
    }
  } catch {
    // A cache that cannot be written only costs time.
  }
}

const unsaved: Array<() => void> = [];

export function saveCachesOnExit(): void {
  process.once('exit', () => {
    for (const save of unsaved) save();
  });
}

/** Compiles a CommonJS file. A missing cache is written on exit, when it holds every function that ran. */
export function compile(folder: string, filename: string): ModuleBody {
  const source = readFileSync(join(folder, filename), 'utf8');
  const path = join(folder, 'cache', `${filename}.${process.version}-${process.arch}`);
  const cachedData = readCache(path);
  const wrapped = `(function(module,require,__filename,__dirname){${source}\n})`;
  // V8 is told only the short name. It records that in the cache, which is packed with the game.
  const script = new Script(wrapped, {filename, cachedData});
  // Each of the build's runs adds the functions that it compiles to those of the runs before it.
  if (!cachedData || script.cachedDataRejected || process.env.WORD_KRAKEN_WARM_UP)
    unsaved.push(() => writeCache(path, script));
  return script.runInThisContext();
}
