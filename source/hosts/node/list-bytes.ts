import {fstatSync, readSync} from 'node:fs';
import {fileOf, type ListFile} from '../../lists/formats/file.ts';

/** What a worker needs to read a list: a file that is open, or its bytes. */
export type OpenList = {readonly name: string} & (
  | {readonly descriptor: number}
  | {readonly bytes: Uint8Array}
);

/** Reads until the buffer is full or the file ends. A pipe has no positions, and takes null. */
export function readPart(descriptor: number, start: number | null, length: number): Uint8Array {
  const buffer = Buffer.allocUnsafe(length);
  let filled = 0;
  for (let size = 1; size > 0 && filled < length; filled += size) {
    size = readSync(descriptor, buffer, filled, length - filled, start === null ? null : start + filled);
  }
  return buffer.subarray(0, filled);
}

export function listFileOf(list: OpenList): ListFile {
  if ('bytes' in list) return fileOf(list.name, list.bytes);
  const {size} = fstatSync(list.descriptor);
  return {
    name: list.name,
    size,
    read: (start, length) => readPart(list.descriptor, start, Math.max(0, Math.min(length, size - start))),
  };
}
