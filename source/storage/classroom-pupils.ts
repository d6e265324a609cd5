import {checksumOf, decodeKept, encodeKept} from '../progress/kept.ts';
import {encodeRecord} from '../progress/records.ts';
import {playerKey} from '../progress/settings.ts';
import {type Files, textIn} from './files.ts';
import {historyFiles} from './history.ts';
import {keptFolderOf} from './kept-games.ts';
import {settingsFile} from './settings.ts';

// Names are changed in the text of a file, so a line that is torn, or from a later version, stays as it is
// unless it is the pupil's.

const playerField = /(?<="player"\s*:\s*)"(?:[^"\\]|\\.)*"/;

/** Where a match or a team lesson has its names. */
const namesField = /"names":\["(?:[^"\\]|\\.)*","(?:[^"\\]|\\.)*"|"name":"(?:[^"\\]|\\.)*"/g;

const inside = (files: Files, folder: string): string[] =>
  files.list(folder).map((name) => `${folder}/${name}`);

/** Without `to`, it erases. Each file changes whole or not at all, and doing it again finishes what a crash cut short. */
export function renamePupil(files: Files, from: string, to: string | undefined, now: Date): void {
  const isPupil = (quoted = ''): boolean => playerKey(quoted) === playerKey(JSON.stringify(from));
  const renamed = (quoted: string, erased: string): string =>
    isPupil(quoted) ? JSON.stringify(to ?? erased) : quoted;

  const editLine = (line: string): string | [] =>
    to === undefined && isPupil(playerField.exec(line)?.[0])
      ? []
      : line.replace(playerField, (name) => renamed(name, ''));

  function moveKeptGames(): void {
    const [old, target] = [keptFolderOf(from), keptFolderOf(to ?? '')];
    if (old === target) return;
    const timeOf = (path: string): number => files.stat(path)?.time ?? 0;
    for (const path of to ? inside(files, old).sort((a, b) => timeOf(a) - timeOf(b)) : []) {
      const [bytes, moved] = [files.read(path), path.replace(old, target)];
      if (bytes && !files.stat(moved)) files.write(moved, bytes);
    }
    files.remove(old);
  }

  /** Such a game takes a new id, so that a window that has it open cannot write the name back. */
  function editSharedGame(path: string): void {
    const text = textIn(files, path) ?? '';
    const edit = (json: string): string =>
      json.replace(namesField, (field) =>
        field.replace(/(?<=[:,[])"(?:[^"\\]|\\.)*"/g, (name) => renamed(name, '?')),
      );
    if (edit(text) === text) return;
    const kept = path.endsWith('.jsonl') ? decodeKept(text) : null;
    // A lesson's words are in a file of their own.
    const parts = kept ? [path.replace(/\.jsonl$/, '-words.jsonl'), path] : [];
    for (const part of parts) {
      const game = decodeKept(textIn(files, part) ?? '');
      if (!game) continue;
      // A match's round names its guesser in a title that is never shown again.
      const round = game.round && game.mode === 'duel' ? {...game.round, source: ''} : game.round;
      const json = edit(JSON.stringify({...game, round})).replaceAll(`"id":"${kept?.id}`, '$&x');
      files.write(part.replace(/(-words)?\.jsonl$/, 'x$&'), encodeKept(JSON.parse(json)));
    }
    // Rewriting a file deletes its drafts too.
    if (kept) files.rewrite(path, (lines) => lines);
    if (kept || to === undefined) for (const part of new Set([path, ...parts])) files.remove(part);
  }

  moveKeptGames();
  // Open windows go by this file, so it changes before the history does. `was` lets them follow a new name.
  const note =
    to === undefined ? [] : [encodeRecord({player: to, was: checksumOf(playerKey(from))}, now.toISOString())];
  const editOthers = (): void => {
    for (const path of inside(files, 'kept').flatMap((folder) => inside(files, folder))) editSharedGame(path);
    files.rewrite(settingsFile, (lines) =>
      lines.map((line) => line.replace(playerField, (name) => renamed(name, ''))),
    );
    files.rewrite(historyFiles.expeditions, (lines) => lines.flatMap(editLine));
  };
  editOthers();
  files.rewrite(historyFiles.players, (lines) => [...lines.flatMap(editLine), ...note]);
  // A window may have saved something since the first time.
  moveKeptGames();
  editOthers();
  // Release 1.1 could leave these drafts behind.
  for (const name of files.list('')) if (/^settings\.json\.\d+\.tmp$/.test(name)) files.remove(name);
  // The history goes last, so that the pupil stays on the menu until all is done.
  files.rewrite(historyFiles.rounds, (lines) => lines.flatMap(editLine));
}
