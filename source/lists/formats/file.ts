export const megabyte: number = 1024 * 1024;
/** For a file that is read whole. A zip file may be larger, as its pictures and sounds are never read. */
export const maxTextMegabytes: number = 32;
export const maxUnpackedMegabytes: number = 100;

/** A file that can be read in parts. Its name only tells apart the formats that are all text. */
export type ListFile = {
  readonly name: string;
  readonly size: number;
  readonly read: (start: number, length: number) => Uint8Array;
};

export function fileOf(name: string, bytes: Uint8Array): ListFile {
  return {name, size: bytes.length, read: (start, length) => bytes.subarray(start, start + length)};
}
