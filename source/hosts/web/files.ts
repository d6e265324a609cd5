import {deflateSync, inflateSync, strFromU8, strToU8} from 'fflate';
import {type Files, linesOf} from '../../storage/files.ts';

// The data folder in localStorage. A file is one key, and one more for each time that lines were added to it, so
// two tabs that add lines never write the same key. A value is a time, a mark, and one character for each byte.

const prefix = 'word-kraken/';

/** A longer value is deflated, and marked z: a class's year of rounds would not fit otherwise. */
const longestPlain = 2000;

type Stored = {keys: string[]; bytes: string; time: number; id: string};

const bytesOf = (content: string | Uint8Array): string =>
  strFromU8(typeof content === 'string' ? strToU8(content) : content, true);

const pathOf = (key: string): string => key.slice(prefix.length).replace(/\n.*/, '');

const textOf = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

/** The names directly in a folder, given the paths of all files. */
export function namesIn(folder: string, paths: Iterable<string>): string[] {
  const start = folder && `${folder}/`;
  const inside = [...paths].filter((path) => path.startsWith(start));
  return [...new Set(inside.map((path) => path.slice(start.length).replace(/\/.*/, '')))];
}

function keysInStorage(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .sort();
  } catch {
    // Storage that is forbidden holds nothing. The first write says so.
    return [];
  }
}

export function browserFiles(): Files {
  let known: Map<string, Stored> | undefined;
  let time = 0;
  addEventListener('pageshow', () => (known = undefined));
  addEventListener('storage', ({key}) => {
    if (key === null) known = undefined;
    else if (known && key.startsWith(prefix)) load(known, pathOf(key));
  });

  function note(files: Map<string, Stored>, key: string, value: string): void {
    const [path, mark] = [pathOf(key), value.search(/\D/)];
    const bytes = value.slice(mark + 1);
    const file = files.get(path) ?? {keys: [], bytes: '', time: 0, id: `${Math.random()}`};
    file.keys.push(key);
    file.bytes += value[mark] === 'z' ? bytesOf(inflateSync(strToU8(bytes, true))) : bytes;
    file.time = Number.parseInt(value, 10);
    files.set(path, file);
  }

  /** Reads every file, or only one that another tab may have changed. */
  function load(files: Map<string, Stored>, only?: string): Map<string, Stored> {
    if (only) files.delete(only);
    for (const key of keysInStorage())
      if (!only || pathOf(key) === only) note(files, key, localStorage.getItem(key) ?? '');
    return files;
  }

  const all = (): Map<string, Stored> => (known ??= load(new Map()));

  /** Puts a key in the place of some others. They go first, to make room, and come back if that is not enough. */
  function put(path: string, key: string, content: string | Uint8Array, replaced: readonly string[]): void {
    const files = all();
    time = Math.max(time + 1, Date.now());
    const bytes = bytesOf(content);
    const value =
      time + (bytes.length > longestPlain ? `z${bytesOf(deflateSync(strToU8(bytes, true)))}` : ` ${bytes}`);
    const before = replaced.map((old) => [old, localStorage.getItem(old)] as const);
    try {
      for (const old of replaced) if (old !== key) localStorage.removeItem(old);
      localStorage.setItem(key, value);
    } catch (error) {
      for (const [old, was] of before) if (was !== null) localStorage.setItem(old, was);
      const code = (error as Error).name === 'QuotaExceededError' ? 'ENOSPC' : 'EACCES';
      throw Object.assign(new Error(path), {code});
    }
    if (replaced.length > 0) files.delete(path);
    note(files, key, value);
  }

  const write: Files['write'] = (path, content) =>
    put(path, prefix + path, content, all().get(path)?.keys ?? []);

  return {
    read(path, start) {
      const file = all().get(path);
      return file && strToU8(file.bytes.slice(start), true);
    },
    stat(path) {
      const file = all().get(path);
      return file && {size: file.bytes.length, time: file.time, id: file.id};
    },
    list: (folder) => namesIn(folder, all().keys()),
    write,
    append(path, lines) {
      const stamp = Math.max(time + 1, Date.now()).toString(36) + Math.random().toString(36).slice(1, 8);
      const isCut = all().get(path)?.bytes.endsWith('\n') === false;
      put(path, `${prefix + path}\n${stamp}`, (isCut ? '\n' : '') + textOf(lines), []);
    },
    rewrite(path, edit) {
      const file = load(all(), path).get(path);
      const lines = edit(linesOf(strFromU8(strToU8(file?.bytes ?? '', true))));
      if (file || lines.length > 0) write(path, textOf(lines));
    },
    remove(path) {
      for (const [name, {keys}] of all()) {
        if (!`${name}/`.startsWith(`${path}/`)) continue;
        for (const key of keys) localStorage.removeItem(key);
        all().delete(name);
      }
    },
    nameOf: (path) => prefix + path,
  };
}
