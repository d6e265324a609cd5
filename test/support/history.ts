import {cpSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {filesIn} from '../../source/hosts/node/files.ts';
import {messages} from '../../source/messages/en/index.ts';
import {encodeRecord} from '../../source/progress/records.ts';
import {openStore} from '../../source/storage/store.ts';
import {scratchFolder} from './scratch.ts';

const fixtures = join(import.meta.dirname, '../fixtures');

export const fixture = (name) => readFileSync(join(fixtures, name));

/** A copy of a data folder in test/fixtures. */
export function folderFrom(name) {
  const folder = scratchFolder();
  cpSync(join(fixtures, name), folder, {recursive: true});
  return folder;
}

export const round = {
  subject: 'Food',
  difficulty: 'easy',
  lives: 9,
  hints: 'late',
  answer: 'café',
  pos: null,
  clue: null,
  moves: [],
  won: true,
};

export const line = (changes = {}) => encodeRecord({...round, ...changes}, '2026-12-25T00:00:00.000Z');

/** A data folder whose history holds these rounds. */
export const folderWith = (...rounds) =>
  scratchFolder({
    'history.jsonl': rounds.map((changes, place) => `${line({id: `round-${place}`, ...changes})}\n`).join(''),
  });

export const storeIn = (folder) =>
  openStore(
    filesIn(folder),
    () => messages,
    () => new Date(),
  );
