import {closeSync, fstatSync, mkdirSync, openSync, readSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {StringDecoder} from 'node:string_decoder';
import {blankMemory, type Memory, remember} from '../state/memory.ts';
import {decodeRecord, encodeRecord, isFinished, type SavedRecord} from '../state/records.ts';
import type {Store} from '../state/session.ts';
import {causeOf, codeOf, Failure} from './failure.ts';

const historyFile = 'history.jsonl';
const progressFile = 'daily.jsonl';

/** Some 1,000 rounds, which take a few milliseconds to read. */
const shortHistory = 300_000;

function* recordsIn(path: string): Generator<SavedRecord> {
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
    throw new Failure(
      1,
      `${path}: cannot be read (${causeOf(error)}). Mend that, or set WORD_KRAKEN_HOME to another folder.`,
    );
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function readMemory(folder: string): Memory {
  const progress = remember(blankMemory, recordsIn(join(folder, progressFile)));
  return remember(progress, recordsIn(join(folder, historyFile)));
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

export function openStore(folder: string): Store {
  let hasWarned = false;
  let readError: unknown;
  return {
    isLong: sizeOf(join(folder, historyFile)) > shortHistory,
    read() {
      try {
        return readMemory(folder);
      } catch (error) {
        readError = error;
        return blankMemory;
      }
    },
    save(record) {
      let warning = readError ? 'Your history cannot be read.' : null;
      try {
        appendRecord(folder, record);
      } catch (error) {
        warning = `Your history cannot be saved: ${causeOf(error)}.`;
      }
      if (hasWarned || warning === null) return null;
      hasWarned = true;
      return warning;
    },
  };
}
