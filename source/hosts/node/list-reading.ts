import {closeSync, fstatSync, openSync, readSync} from 'node:fs';
import {basename} from 'node:path';
import {ListError} from '../../lists/error.ts';
import {decodeWestern, isEncoding} from '../../lists/formats/decode.ts';
import {fileOf, type ListFile} from '../../lists/formats/file.ts';
import {maxTextMegabytes, megabyte} from '../../lists/formats/limits.ts';
import {refuseOtherFormats} from '../../lists/formats/signatures.ts';
import type {Reading, ReadOptions} from '../../lists/read-list.ts';
import type {ListMessages} from '../../messages/en/lists.ts';
import {codeOf, Failure, isMissing} from '../../storage/failure.ts';
import {printable} from '../../words/text.ts';

const pipeChunk: number = 64 * 1024;

/** Reads until the buffer is full or the file ends. A pipe has no positions, and takes null. */
function readPart(descriptor: number, start: number | null, length: number): Uint8Array {
  const buffer = Buffer.allocUnsafe(length);
  let filled = 0;
  for (let size = 1; size > 0 && filled < length; filled += size) {
    size = readSync(descriptor, buffer, filled, length - filled, start === null ? null : start + filled);
  }
  return buffer.subarray(0, filled);
}

function readToEnd(descriptor: number, say: ListMessages): Uint8Array {
  const chunks: Uint8Array[] = [];
  do {
    if (chunks.length * pipeChunk > maxTextMegabytes * megabyte)
      throw new ListError(say.file.tooLarge(maxTextMegabytes));
    chunks.push(readPart(descriptor, null, pipeChunk));
  } while (chunks.at(-1)?.length === pipeChunk);
  return Buffer.concat(chunks);
}

function listFileOf(path: string, descriptor: number, say: ListMessages): ListFile {
  const stats = fstatSync(descriptor);
  const name = basename(path);
  const {size} = stats;
  if (!stats.isFile() || size === 0) return fileOf(name, readToEnd(descriptor, say));
  return {
    name,
    size,
    read: (start, length) => readPart(descriptor, start, Math.max(0, Math.min(length, size - start))),
  };
}

function failureOf(path: string, error: unknown, say: ListMessages): unknown {
  const code = codeOf(error);
  const fail = (problem: string): Failure => new Failure(1, `${printable(path)}: ${problem}`);
  if (error instanceof ListError) return fail(error.message);
  if (code === undefined) return error;
  if (code === 'EISDIR') return fail(say.file.folder);
  if (code === 'EACCES' || code === 'EPERM') return fail(say.file.denied);
  return fail(isMissing(error) ? say.file.missing : say.file.unreadable(code));
}

function checkEncoding(encoding: string | undefined, say: ListMessages): void {
  if (encoding !== undefined && !isEncoding(encoding))
    throw new Failure(2, say.unknownEncoding(printable(encoding)));
}

export async function readListFile(path: string, options: ReadOptions, say: ListMessages): Promise<Reading> {
  checkEncoding(options.encoding, say);
  const {readList} = await import('../../lists/read-list.ts');
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    return await readList(listFileOf(path, descriptor, say), options, say);
  } catch (error) {
    throw failureOf(path, error, say);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** As C++ reads it with `>>`: every run of characters between white space, none dropped. */
export function readWordsFile(path: string, say: ListMessages, encoding?: string): string[] {
  checkEncoding(encoding, say);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const bytes = readToEnd(descriptor, say);
    refuseOtherFormats(bytes, say);
    const words = decodeWestern(bytes, say, encoding).match(/[^ \t-\r]+/g);
    if (words === null) throw new ListError(say.file.noSeededWords);
    return words.map((word) => printable(word).normalize());
  } catch (error) {
    throw failureOf(path, error, say);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
