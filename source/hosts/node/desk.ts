import {existsSync, readdirSync, realpathSync, statSync} from 'node:fs';
import {homedir} from 'node:os';
import {dirname, extname, join, resolve, sep} from 'node:path';
import {fileURLToPath} from 'node:url';
import {listExtensions} from '../../lists/extensions.ts';
import type {Messages} from '../../messages/messages.ts';
import type {Desk, Folder} from '../../play/desk.ts';
import {causeOf, explained, Failure, isMissing} from '../../storage/failure.ts';
import {freePath} from '../../storage/files.ts';
import {junkFileName} from '../../words/subject.ts';
import {printable} from '../../words/text.ts';
import {readFrom, writeWhole} from './files.ts';

/** A whole data folder of many years is far smaller. */
const mostMegabytes = 256;

/** Terminals drop a path bare, in quotes, with backslashes before its spaces, or as a URL. */
function spellingsOf(typed: string): string[] {
  const text = typed.trim();
  const unquoted = text.replace(/^(?:& )?(['"])(.*)\1$/, '$2').replaceAll("'\\''", "'");
  if (unquoted.startsWith('file://')) return [fileURLToPath(unquoted)];
  return [typed, unquoted, unquoted.replace(/\\(.)/g, '$1')].map((path) =>
    path.replace(/^~(?=$|[\\/])/, () => homedir()),
  );
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function folderAt(path: string): Folder {
  const names = readdirSync(path)
    .filter((name) => !junkFileName.test(name))
    .sort(new Intl.Collator('en', {numeric: true}).compare);
  const folders = new Set(names.filter((name) => isFolder(join(path, name))));
  const lists = names.filter(
    (name) => !folders.has(name) && listExtensions.includes(extname(name).toLowerCase()),
  );
  const entries = [...lists, ...folders].map((name) => ({
    name: folders.has(name) ? name + sep : name,
    path: join(path, name),
  }));
  return {path, parent: dirname(path) === path ? null : dirname(path), entries};
}

/** Turns the system's error into one that names the file and the cause. */
function withFile<Value>(path: string, say: Messages, use: () => Value): Value {
  try {
    return use();
  } catch (error) {
    const {missing, unreadable} = say.errors;
    const problem = isMissing(error) ? missing : unreadable(causeOf(error, say));
    throw new Failure(1, `${printable(path)}: ${problem}`);
  }
}

export const desk: Desk = {
  open: (typed, from, say) =>
    withFile(typed, say, () => {
      const paths = spellingsOf(typed).map((path) => resolve(from, path));
      const path = paths.find((each) => existsSync(each)) ?? paths[0] ?? '';
      const stats = statSync(path);
      if (stats.isDirectory()) return folderAt(path);
      // Opening a pipe would wait for ever.
      if (!stats.isFile()) throw new Error(say.errors.causes.notAFile);
      return path;
    }),

  placeOf(path) {
    try {
      return realpathSync(path);
    } catch {
      return undefined;
    }
  },

  read: (path, say) =>
    withFile(path, say, () => {
      if (statSync(path).size > mostMegabytes * 2 ** 20) throw new Error(say.errors.tooLarge(mostMegabytes));
      return readFrom(path);
    }),

  save(wanted, content, say, replaces = false) {
    const path = replaces ? resolve(wanted) : freePath(resolve(wanted), existsSync);
    const tell = (cause: string): string => say.errors.unsaved(printable(path), cause);
    explained(say, tell, () => writeWhole(path, content));
    return say.errors.savedAs(printable(path));
  },
};
