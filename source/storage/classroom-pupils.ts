import {checksumOf, decodeKept, encodeKept} from '../progress/kept.ts';
import {encodeRecord} from '../progress/records.ts';
import {playerKey} from '../progress/settings.ts';
import {type Files, pathsIn, textIn} from './files.ts';
import {historyFiles} from './history.ts';
import {keptFolderOf, keptPathsIn} from './kept-games.ts';
import {settingsFile} from './settings.ts';

// Names are changed in the text of a file, so a line that is torn, or from a later version, stays as it is
// unless it is the pupil's.

const playerField = /(?<="player"\s*:\s*)"(?:[^"\\]|\\.)*"/;

/** Where a match or a team lesson has its names. */
const sharedName = /(?<="name":|"names":\[(?:"(?:[^"\\]|\\.)*",)?)"(?:[^"\\]|\\.)*"/g;

/** Release 1.1's drafts of the settings, and its summaries of the history. Nothing reads them now. */
const leftovers = /^(settings\.json\.\d+\.tmp$|cache\/.*\.json)/;

function moveKeptGames(files: Files, from: string, to: string): void {
  const [old, target] = [keptFolderOf(from), keptFolderOf(to)];
  if (old === target) return;
  const timeOf = (path: string): number => files.stat(path)?.time ?? 0;
  for (const path of to ? pathsIn(files, old).sort((a, b) => timeOf(a) - timeOf(b)) : []) {
    const [bytes, moved] = [files.read(path), path.replace(old, target)];
    if (bytes && !files.stat(moved)) files.write(moved, bytes);
  }
  files.remove(old);
}

/**
 * Gives each name in the map its new one, and erases a pupil whose new name is empty.
 * Each file changes whole or not at all, and doing it again finishes what a crash cut short.
 */
export function renamePupils(files: Files, names: ReadonlyMap<string, string>, now: Date): void {
  const byQuoted = new Map([...names].map(([from, to]) => [playerKey(JSON.stringify(from)), to]));
  const isErased = (quoted?: string): boolean => byQuoted.get(playerKey(quoted)) === '';

  function renamed(quoted: string, erased: string): string {
    const to = byQuoted.get(playerKey(quoted));
    return to === undefined ? quoted : JSON.stringify(to || erased);
  }

  const editPlayer = (line: string): string => line.replace(playerField, (name) => renamed(name, ''));
  const editShared = (json: string): string => json.replace(sharedName, (name) => renamed(name, '?'));
  const editRecords = (lines: string[]): string[] =>
    lines.filter((line) => !isErased(playerField.exec(line)?.[0])).map(editPlayer);

  /** Such a game takes a new id, so that a window that has it open cannot write the name back. */
  function editSharedGame(path: string): void {
    const text = textIn(files, path) ?? '';
    if (editShared(text) === text) return;
    const kept = path.endsWith('.jsonl') ? decodeKept(text) : null;
    // A file that cannot be read cannot be mended either.
    if (!kept && text.match(sharedName)?.some(isErased)) files.remove(path);
    if (!kept) return;
    // A lesson's words are in a file of their own.
    const wordsPath = path.replace(/\.jsonl$/, '-words.jsonl');
    for (const part of [wordsPath, path]) {
      const game = decodeKept(textIn(files, part) ?? '');
      if (!game) continue;
      // A match's round names its guesser in a title that is never shown again.
      const round = game.round && game.mode === 'duel' ? {...game.round, source: ''} : game.round;
      const json = editShared(JSON.stringify({...game, round})).replaceAll(`"id":"${kept.id}`, '$&x');
      files.write(part.replace(/(-words)?\.jsonl$/, 'x$&'), encodeKept(JSON.parse(json)));
    }
    // Rewriting a file deletes its drafts too.
    files.rewrite(path, (lines) => lines);
    for (const part of [path, wordsPath]) files.remove(part);
  }

  function editGamesAndSettings(): void {
    for (const [from, to] of names) moveKeptGames(files, from, to);
    for (const path of keptPathsIn(files)) editSharedGame(path);
    files.rewrite(settingsFile, (lines) => lines.map(editPlayer));
    files.rewrite(historyFiles.expeditions, editRecords);
  }

  editGamesAndSettings();
  // Open windows go by this file, so it changes before the history does. `was` lets them follow a new name.
  const notes = [...names].flatMap(([from, to]) =>
    to ? encodeRecord({player: to, was: checksumOf(playerKey(from))}, now.toISOString()) : [],
  );
  files.rewrite(historyFiles.players, (lines) => [...editRecords(lines), ...notes]);
  // A window may have saved something since the first time.
  editGamesAndSettings();
  for (const path of [...files.list(''), ...pathsIn(files, 'cache')])
    if (leftovers.test(path)) files.remove(path);
  // The history goes last, so that the pupil stays on the menu until all is done.
  files.rewrite(historyFiles.rounds, editRecords);
}
