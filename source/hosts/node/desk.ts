import {existsSync, mkdirSync, readdirSync, realpathSync, statSync, writeFileSync} from 'node:fs';
import {homedir} from 'node:os';
import {dirname, extname, join, resolve, sep} from 'node:path';
import {fileURLToPath} from 'node:url';
import {cleanCsvOf} from '../../lists/clean-csv.ts';
import {listExtensions} from '../../lists/extensions.ts';
import type {Messages} from '../../messages/messages.ts';
import type {Folder, ListFiles} from '../../play/list-files.ts';
import {causeOf, codeOf, Failure} from '../../storage/failure.ts';
import {replaceFile} from '../../storage/line-file.ts';
import {junkFileName, listNameOf} from '../../storage/own-lists.ts';
import {printable} from '../../words/text.ts';
import {readListFile} from './list-reading.ts';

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

function open(typed: string, from: string, say: Messages): Folder | string {
  try {
    const paths = spellingsOf(typed).map((path) => resolve(from, path));
    const path = paths.find((each) => existsSync(each)) ?? paths[0] ?? '';
    const stats = statSync(path);
    if (stats.isDirectory()) return folderAt(path);
    if (stats.isFile()) return path;
  } catch (error) {
    const problem =
      codeOf(error) === 'ENOENT' ? say.lists.file.missing : say.lists.file.unreadable(causeOf(error, say));
    throw new Failure(1, `${printable(typed)}: ${problem}`);
  }
  // Opening a pipe would wait for ever.
  throw new Failure(1, say.errors.notAFile(printable(typed)));
}

export function openListFiles(subjectsFolder: string): ListFiles {
  const pathOf = (name: string): string => join(subjectsFolder, `${name}.csv`);
  /** Without the characters that Windows forbids, or a start that would hide the file. */
  const nameOf = (original: string, say: Messages): string =>
    listNameOf(original, say)
      .replace(/[<>:"/\\|?*]+|^[.~]+/g, ' ')
      .trim() || say.errors.unnamedList;

  return {
    open,
    read: (path, options, say) => readListFile(path, options, say.lists),
    placeFor(original, say) {
      const name = nameOf(original, say);
      const isTaken = existsSync(pathOf(name));
      return {
        name,
        isTaken,
        isOriginal: isTaken && existsSync(original) && realpathSync(pathOf(name)) === realpathSync(original),
      };
    },
    save({original, entries, language}, replaces, say) {
      const own = nameOf(original, say);
      let name = own;
      for (let number = 2; !replaces && existsSync(pathOf(name)); number++) name = `${own} ${number}`;
      try {
        mkdirSync(subjectsFolder, {recursive: true});
        const text = cleanCsvOf(entries, language);
        if (replaces) replaceFile(pathOf(name), text);
        else writeFileSync(pathOf(name), text, {flag: 'wx'});
      } catch (error) {
        throw new Failure(1, say.addList.unsaved(causeOf(error, say)));
      }
      return name;
    },
  };
}
