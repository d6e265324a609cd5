import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import {dirname} from 'node:path';
import {isMissing} from './failure.ts';

export function sizeOf(path: string): number {
  try {
    return statSync(path, {throwIfNoEntry: false})?.size ?? 0;
  } catch (error) {
    if (isMissing(error)) return 0;
    throw error;
  }
}

/** How many bytes of a file have been read. `recordsIn` moves it on. */
export type Bookmark = {offset: number};

const newline = 10;

/** The records after the bookmark, a block at a time, so that a long file takes little memory. */
export function* recordsIn<Decoded>(
  path: string,
  decode: (line: string) => Decoded | null,
  bookmark: Bookmark = {offset: 0},
): Generator<Decoded> {
  if (sizeOf(path) <= bookmark.offset) return;
  const file = openSync(path, 'r');
  try {
    const block = Buffer.allocUnsafe(65_536);
    let rest = Buffer.alloc(0);
    for (let size = 1; size > 0; ) {
      size = readSync(file, block, 0, block.length, bookmark.offset + rest.length);
      const bytes = Buffer.concat([rest, block.subarray(0, size)]);
      // A last line with no end may still be being written. It counts as read only if it is a whole record.
      const end = size === 0 && decode(bytes.toString()) ? bytes.length : bytes.lastIndexOf(newline) + 1;
      rest = bytes.subarray(end);
      bookmark.offset += end;
      for (const line of bytes.toString('utf8', 0, end).split('\n')) {
        const record = decode(line);
        if (record) yield record;
      }
    }
  } finally {
    closeSync(file);
  }
}

/** The bytes just before an offset. They tell whether a file is still the one that was read that far. */
export function textBefore(path: string, offset: number): string {
  if (offset === 0) return '';
  const bytes = Buffer.alloc(Math.min(offset, 1024));
  const file = openSync(path, 'r');
  try {
    readSync(file, bytes, 0, bytes.length, offset - bytes.length);
    return bytes.toString('latin1');
  } finally {
    closeSync(file);
  }
}

/** One write in append mode, so that games finishing together cannot mix their lines. */
export function appendLine(path: string, line: string): void {
  mkdirSync(dirname(path), {recursive: true});
  const file = openSync(path, 'a+');
  try {
    const last = Buffer.from([newline]);
    const {size} = fstatSync(file);
    if (size > 0) readSync(file, last, 0, 1, size - 1);
    // If the last write was cut short, its line is ended first, or this record would be joined to it.
    writeFileSync(file, `${last[0] === newline ? '' : '\n'}${line}\n`);
  } finally {
    closeSync(file);
  }
}

/** Whenever the game is killed, the file holds either all of the old text or all of the new. */
export function replaceFile(path: string, text: string): Stats {
  mkdirSync(dirname(path), {recursive: true});
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, text);
  const stats = statSync(draft);
  renameSync(draft, path);
  return stats;
}
