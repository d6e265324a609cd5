import {closeSync, fstatSync, openSync, readSync} from 'node:fs';
import {decodeText} from '../lists/decode.ts';
import {ListError} from '../lists/error.ts';
import type {Reading, ReadOptions} from '../lists/read-list.ts';
import {messages as english} from '../messages/en/index.ts';
import type {ListMessages} from '../messages/en/lists.ts';
import {printable} from '../words/text.ts';
import {causeOf, codeOf, Failure} from './failure.ts';

const maxBytes = 32 * 1024 * 1024;

function readBytes(path: string): Uint8Array {
  const tooLarge = new ListError('is larger than 32 MB. Split it into smaller lists.');
  const file = openSync(path, 'r');
  try {
    if (fstatSync(file).size > maxBytes) throw tooLarge;
    // A pipe has no size, so the limit is held while reading as well.
    const buffer = Buffer.allocUnsafe(maxBytes + 1);
    let length = 0;
    for (let size = 1; size > 0 && length <= maxBytes; length += size) {
      size = readSync(file, buffer, length, buffer.length - length, null);
    }
    if (length > maxBytes) throw tooLarge;
    return buffer.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

function problemOf(error: unknown): string {
  if (error instanceof ListError) return error.message;
  if (codeOf(error) === undefined) throw error;
  if (codeOf(error) === 'EISDIR') return 'is a folder. Name a file inside it.';
  if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR')
    return 'no such file. Check its name and folder.';
  return `cannot be read (${causeOf(error, english)}).`;
}

function reading<Result>(path: string, interpret: (bytes: Uint8Array) => Result): Result {
  try {
    return interpret(readBytes(path));
  } catch (error) {
    throw new Failure(1, `${printable(path)}: ${problemOf(error)}`);
  }
}

export async function readListFile(path: string, options: ReadOptions, _say: ListMessages): Promise<Reading> {
  const reader = await import('../lists/read-list.ts');
  return reading(path, (bytes) => reader.readList(bytes, options));
}

/** As C++ reads it with `>>`: every run of characters between white space, none dropped. */
export function readWordsFile(path: string, _say: ListMessages, _encoding?: string): string[] {
  return reading(path, (bytes) => {
    const words = decodeText(bytes).text.match(/[^ \t-\r]+/g);
    if (words === null) throw new ListError('holds no words. Put one word on each line.');
    return words.map((word) => printable(word).normalize());
  });
}
