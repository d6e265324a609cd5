import {inflateSync, strFromU8} from 'fflate';
import type {Pace} from '../blocks.ts';
import {ListError} from '../refusal.ts';
import {type ListFile, maxUnpackedMegabytes, megabyte} from './file.ts';

// fflate's own reader needs the whole file in memory, and a deck may hold gigabytes of sound.
// So the directory is read here, and fflate unpacks only the parts that are asked for.

/** A part that is missing is empty. */
export type Zip = {has(name: string): boolean; bytes(name: string): Uint8Array; text(name: string): string};

const seeZip64: number = 0xffffffff;

/** A DataView throws on a read past its end, which is how a file that is cut short shows. */
function viewOf(file: ListFile, start: number, length: number): DataView {
  const bytes = file.read(start, Math.min(length, maxUnpackedMegabytes * megabyte));
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** For each part: its flags, its method, its size, its packed size and its place. */
function partsOf(file: ListFile, pace: Pace): Map<string, number[]> {
  const tail = viewOf(file, Math.max(0, file.size - 0x10015), 0x10015);
  let end = tail.byteLength - 22;
  while (tail.getUint32(end, true) !== 0x06054b50) end--;
  let [length, start] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  if (start === seeZip64 || length === seeZip64) {
    const record = viewOf(file, Number(tail.getBigUint64(end - 12, true)), 56);
    [length, start] = [Number(record.getBigUint64(40, true)), Number(record.getBigUint64(48, true))];
  }
  pace(length);
  const directory = viewOf(file, start, length);
  const short = (at: number): number => directory.getUint16(at, true);
  const parts = new Map<string, number[]>();
  for (let at = 0; at < directory.byteLength; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    const name = new Uint8Array(directory.buffer, directory.byteOffset + at + 46, short(at + 28));
    // Numbers that do not fit are in the extra field with the id 1, in this order.
    let extra = at + 46 + name.length;
    const numbers = [24, 20, 42].map((place) => directory.getUint32(at + place, true));
    if (numbers.includes(seeZip64)) while (short(extra) !== 1) extra += 4 + short(extra + 2);
    for (let next = extra + 4; numbers.includes(seeZip64); next += 8)
      numbers[numbers.indexOf(seeZip64)] = Number(directory.getBigUint64(next, true));
    const path = strFromU8(name).replaceAll('\\', '/').toLowerCase();
    parts.set(path, [short(at + 8), short(at + 10), ...numbers]);
  }
  return parts;
}

export function openZip(file: ListFile, pace: Pace): Zip {
  const parts = partsOf(file, pace);
  const bytes: Zip['bytes'] = (name) => {
    const [flags = 0, method, size = 0, packedSize = 0, offset] = parts.get(name.toLowerCase()) ?? [];
    if (offset === undefined) return new Uint8Array();
    if (flags & 1) throw new ListError('password');
    pace(Math.max(size, packedSize));
    const header = viewOf(file, offset, 30);
    const start = offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
    const packed = file.read(start, packedSize);
    // One byte more than the part claims shows whether it outgrows that.
    const unpacked = method === 0 ? packed : inflateSync(packed, {out: new Uint8Array(size + 1)});
    if (unpacked.length !== size) throw new ListError('damaged');
    return unpacked;
  };
  return {has: (name) => parts.has(name.toLowerCase()), bytes, text: (name) => strFromU8(bytes(name))};
}
