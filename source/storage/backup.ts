import type {Messages} from '../messages/messages.ts';
import type {Backups} from '../play/context.ts';
import {decodeKept} from '../progress/kept.ts';
import {decodeList, isOnShelf, refuge, shelfFolder} from '../progress/lists.ts';
import {decodeExpedition, decodeRound} from '../progress/records.ts';
import {decodeSettings} from '../progress/settings.ts';
import {codeOf, explained, Failure} from './failure.ts';
import {type Files, freePath, linesOf, pathsIn, textIn} from './files.ts';
import {historyFiles} from './history.ts';
import {keptFolderOf, keptPathsIn} from './kept-games.ts';
import {readSettings, saveSettings, settingsFile} from './settings.ts';

// docs/history.md gives the format.

/** A list may be a workbook, so its `content` is in base 64. Any other file's is its text. */
type Saved = {readonly path: string; readonly time: number; readonly content: string};

const format = 'Word Kraken data';
const version = 1;

/** Nothing else is saved, and a file that is loaded can write nowhere else. */
const paths = {
  lines: /^[a-z-]+\.jsonl$/,
  kept: /^kept\/[\w-]+\/[\w-]+\.jsonl$/,
  list: /^(subjects|originals)\/[^./\\\p{Cc}][^/\\\p{Cc}]*$/u,
};

const isOurs = (path: string): boolean =>
  path === settingsFile || Object.values(paths).some((pattern) => pattern.test(path));

const base64Of = (bytes: Uint8Array = new Uint8Array()): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

function savedIn(files: Files): Saved[] {
  const all = [
    ...files.list(''),
    ...keptPathsIn(files),
    ...[shelfFolder, refuge].flatMap((folder) => pathsIn(files, folder)),
  ];
  return all.filter(isOurs).flatMap((path) => {
    try {
      const content = paths.list.test(path) ? base64Of(files.read(path)) : (textIn(files, path) ?? '');
      return [{path, time: files.stat(path)?.time ?? 0, content}];
    } catch (error) {
      // The game reads no folder that is inside subjects/.
      if (codeOf(error) === 'EISDIR') return [];
      throw error;
    }
  });
}

function decode(bytes: Uint8Array, {backup}: Messages): Saved[] {
  let fields: {format?: unknown; version?: unknown; files?: unknown} | undefined;
  try {
    fields = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Failure(1, backup.notOurs);
  }
  if (fields?.format === format && fields.version !== version) throw new Failure(1, backup.newer);
  const isSound = (file: Partial<Saved> | null): boolean =>
    typeof file?.content === 'string' &&
    isOurs(`${file.path}`) &&
    !(paths.list.test(`${file.path}`) && /[^\dA-Za-z+/=]/.test(file.content));
  if (fields?.format !== format || !Array.isArray(fields.files) || !fields.files.every(isSound))
    throw new Failure(1, backup.notOurs);
  return fields.files;
}

/** Puts new lines among the old by their dates, since the first try at a word is the one that is marked. */
function merged(lines: readonly string[], added: readonly string[]): string[] {
  const dateOf = (line = ''): string => /"date":"([^"]*)"/.exec(line)?.[1] ?? '';
  const all: string[] = [];
  let next = 0;
  for (const line of lines) {
    while (next < added.length && dateOf(added[next]) < dateOf(line)) all.push(added[next++] ?? '');
    all.push(line);
  }
  return all.concat(added.slice(next));
}

/** A line stays the same line when its player is renamed. Its time, to the millisecond, tells it from others. */
const nameless = (line: string): string => line.trim().replace(/"player":"(?:[^"\\]|\\.)*"/, '');

/** Gives how many lines were new. */
function addLines(files: Files, {path, content}: Saved): number {
  let count = 0;
  files.rewrite(path, (lines) => {
    const known = new Set(lines.map(nameless));
    const added = [...new Set(linesOf(content).map((line) => line.trim()))].filter(
      (line) => !known.has(nameless(line)),
    );
    count = added.length;
    return merged(lines, added);
  });
  return count;
}

/** The id of the list that some data last saw in a file. */
function listAt(path: string, data: readonly Saved[]): string | undefined {
  const lines = linesOf(data.find((file) => file.path === historyFiles.lists)?.content);
  return lines.map(decodeList).findLast((list) => list?.places.includes(path))?.id;
}

/** False for a list that is here already, under any name. No list is ever lost: one of the two gets a number. */
function addList(files: Files, added: Saved, saved: readonly Saved[], present: readonly Saved[]): boolean {
  if (
    present.some(({path, content}) => content === added.content && isOnShelf(path) === isOnShelf(added.path))
  )
    return false;
  const write = (path: string, {content}: Saved): void =>
    files.write(
      path,
      Uint8Array.from(atob(content), (character) => character.charCodeAt(0)),
    );
  const {path, time} = added;
  const id = listAt(path, saved);
  // A later version of a list takes its place, or the words that were corrected would count as dropped.
  const outdated = present.find(
    (file) => file.path === path && file.time < time && id && id === listAt(path, present),
  );
  write(freePath(path, files.stat), outdated ?? added);
  if (outdated) write(path, added);
  return true;
}

/** Every round and run that has ended, each as its player's folder and its id. */
function endedIn(files: Files): Set<string> {
  const ended = [
    ...linesOf(textIn(files, historyFiles.rounds)).map(decodeRound),
    ...linesOf(textIn(files, historyFiles.expeditions)).map(decodeExpedition),
  ];
  return new Set(ended.map((record) => `${keptFolderOf(record?.player ?? '')}/${record?.id ?? ''}`));
}

function load(files: Files, saved: readonly Saved[]): {rounds: number; lists: number} {
  const of = (kind: keyof typeof paths): Saved[] => saved.filter(({path}) => paths[kind].test(path));
  const present = savedIn(files);
  const lists = of('list').filter(
    (file) => addList(files, file, saved, present) && isOnShelf(file.path),
  ).length;
  // Only what has ended here counts, as a game may be kept with a round that is over.
  const ended = endedIn(files);
  const added = new Map(of('lines').map((file) => [file.path, addLines(files, file)]));
  for (const {path, time, content} of of('kept')) {
    const kept = decodeKept(content);
    const isOver = [kept?.id, kept?.round?.id].some((id) => id && ended.has(path.replace(/[^/]*$/, id)));
    if (!isOver && time > (files.stat(path)?.time ?? 0)) files.write(path, content);
  }
  const theirs = decodeSettings(saved.find(({path}) => path === settingsFile)?.content ?? '');
  const ours = readSettings(files);
  if (typeof theirs !== 'string' && typeof ours !== 'string') saveSettings(files, {...theirs, ...ours});
  return {rounds: added.get(historyFiles.rounds) ?? 0, lists};
}

export function openBackups(files: Files): Backups {
  return {
    make: (say) =>
      explained(
        say,
        say.backup.failed,
        () => `${JSON.stringify({format, version, files: savedIn(files)})}\n`,
      ),
    load: (bytes, say) => explained(say, say.backup.failed, () => load(files, decode(bytes, say))),
  };
}
