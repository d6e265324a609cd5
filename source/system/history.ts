import {closeSync, fstatSync, mkdirSync, openSync, readSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {StringDecoder} from 'node:string_decoder';
import type {Messages} from '../messages/messages.ts';
import {noProgress, type Progress, remember} from '../progress/progress.ts';
import {decodeRecord, encodeRecord, isFinished, type SavedRecord} from '../progress/records.ts';
import type {Store} from '../progress/store.ts';
import {causeOf, codeOf, Failure, messageOf} from './failure.ts';

const historyFile = 'history.jsonl';
const progressFile = 'daily.jsonl';

/** Some 1,000 rounds, which take a few milliseconds to read. */
const shortHistory = 300_000;

function* recordsIn(path: string, say: Messages): Generator<SavedRecord> {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const buffer = Buffer.allocUnsafe(65_536);
    const decoder = new StringDecoder();
    let rest = '';
    let size: number;
    do {
      size = readSync(file, buffer);
      const lines = decoder.write(buffer.subarray(0, size)).split('\n');
      lines[0] = rest + lines[0];
      rest = size > 0 ? (lines.pop() ?? '') : '';
      yield* lines.flatMap((line) => decodeRecord(line) ?? []);
    } while (size > 0);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return;
    throw new Failure(1, say.errors.historyUnreadable(path, causeOf(error, say)));
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function readProgress(folder: string, say: Messages): Progress {
  const progress = remember(noProgress, recordsIn(join(folder, progressFile), say));
  return remember(progress, recordsIn(join(folder, historyFile), say));
}

/** One write in append mode, so that games finishing together cannot mix their lines. */
export function appendRecord(folder: string, record: SavedRecord): void {
  mkdirSync(folder, {recursive: true});
  const file = openSync(join(folder, isFinished(record) ? historyFile : progressFile), 'a+');
  try {
    const last = Buffer.from('\n');
    const {size} = fstatSync(file);
    if (size > 0) readSync(file, last, 0, 1, size - 1);
    // A torn line has no end, and would swallow this one.
    const start = last.toString() === '\n' ? '' : '\n';
    writeFileSync(file, `${start}${encodeRecord(record, new Date().toISOString())}\n`);
  } finally {
    closeSync(file);
  }
}

function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch {
    return 0;
  }
}

export function openStore(folder: string, say: Messages): Store {
  const saved = new WeakSet<SavedRecord>();
  let hasWarned = false;
  let problem: string | undefined;
  return {
    isLong: sizeOf(join(folder, historyFile)) > shortHistory,
    read() {
      try {
        return readProgress(folder, say);
      } catch (error) {
        problem = messageOf(error);
        return {...noProgress, problem};
      }
    },
    save(journal) {
      let warning: string | undefined;
      for (const record of journal.filter((each) => !saved.has(each))) {
        saved.add(record);
        try {
          appendRecord(folder, record);
          warning ??= problem;
        } catch (error) {
          warning = say.errors.historyUnsaved(causeOf(error, say));
        }
      }
      if (hasWarned || warning === undefined) return null;
      hasWarned = true;
      return warning;
    },
  };
}
