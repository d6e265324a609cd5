import {Inflate} from 'fflate';
import type {Pace} from '../blocks.ts';
import {ListError} from '../refusal.ts';
import {type ListFile, maxUnpackedMegabytes, megabyte} from './file.ts';

// fflate's own reader needs the whole file in memory, and a deck may hold gigabytes of sound.
// So the directory is read here, and fflate unpacks only the parts that are asked for.

export type Zip = {
  readonly has: (name: string) => boolean;
  /** Hands over a part piece by piece. A part that is missing has no pieces. */
  readonly stream: (name: string, onChunk: (chunk: Uint8Array) => void) => void;
};
type Part = {method: number; encrypted: boolean; size: number; packedSize: number; offset: number};

const endRecord = {signature: 0x06054b50, length: 22, maxComment: 0xffff} as const;
const seeZip64: number = 0xffffffff;
// Deflate can grow a thousandfold, which this keeps to a few megabytes at a time.
const step: number = 8192;

export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, {length}) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

function viewOf(file: ListFile, start: number, length: number): DataView {
  const bytes = file.read(start, length);
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** A DataView throws on a read past its end, which is how a file that is cut short shows. */
function directoryOf(file: ListFile, pace: Pace): DataView {
  const tailStart = Math.max(0, file.size - endRecord.length - endRecord.maxComment);
  const tail = viewOf(file, tailStart, file.size - tailStart);
  let end = tail.byteLength - endRecord.length;
  while (tail.getUint32(end, true) !== endRecord.signature) end--;
  let [length, start] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  if (start === seeZip64 || length === seeZip64) {
    const record = viewOf(file, Number(tail.getBigUint64(end - 12, true)), 56);
    [length, start] = [Number(record.getBigUint64(40, true)), Number(record.getBigUint64(48, true))];
  }
  pace({bytes: length});
  return viewOf(file, start, Math.min(length, maxUnpackedMegabytes * megabyte));
}

function partsOf(directory: DataView): Map<string, Part> {
  const parts = new Map<string, Part>();
  const decoder = new TextDecoder();
  const short = (at: number): number => directory.getUint16(at, true);
  for (let at = 0; at < directory.byteLength; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    const name = decoder.decode(
      new Uint8Array(directory.buffer, directory.byteOffset + at + 46, short(at + 28)),
    );
    // Numbers that do not fit are in the extra field with the id 1, in this order.
    let extra = at + 46 + short(at + 28);
    const numbers = [24, 20, 42].map((place) => directory.getUint32(at + place, true));
    if (numbers.includes(seeZip64)) while (short(extra) !== 1) extra += 4 + short(extra + 2);
    let taken = 0;
    const [size = 0, packedSize = 0, offset = 0] = numbers.map((number) =>
      number === seeZip64 ? Number(directory.getBigUint64(extra + 4 + 8 * taken++, true)) : number,
    );
    const part = {method: short(at + 10), encrypted: (short(at + 8) & 1) === 1, size, packedSize, offset};
    parts.set(name.replaceAll('\\', '/').toLowerCase(), part);
  }
  return parts;
}

export function openZip(file: ListFile, pace: Pace): Zip {
  const parts = partsOf(directoryOf(file, pace));
  let allowance = maxUnpackedMegabytes * megabyte;
  const stream: Zip['stream'] = (name, onChunk) => {
    const part = parts.get(name.toLowerCase());
    if (part === undefined) return;
    if (part.encrypted) throw new ListError('password');
    allowance -= Math.max(part.size, part.packedSize);
    if (allowance < 0) throw new ListError('unpacksTooLarge', maxUnpackedMegabytes);
    pace({bytes: Math.max(part.size, part.packedSize)});
    let size = 0;
    const take = (chunk: Uint8Array): void => {
      size += chunk.length;
      if (size > part.size) throw new ListError('damaged');
      pace();
      onChunk(chunk);
    };
    const header = viewOf(file, part.offset, 30);
    const packed = file.read(
      part.offset + 30 + header.getUint16(26, true) + header.getUint16(28, true),
      part.packedSize,
    );
    const inflate = new Inflate(take);
    for (let at = 0; at < packed.length; at += step) {
      const chunk = packed.subarray(at, at + step);
      if (part.method === 0) take(chunk);
      else inflate.push(chunk, at + step >= packed.length);
    }
    if (size < part.size) throw new ListError('damaged');
  };
  return {has: (name) => parts.has(name.toLowerCase()), stream};
}
