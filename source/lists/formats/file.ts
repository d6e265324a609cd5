/** A file that can be read in parts. Its name only tells apart the formats that are all text. */
export type ListFile = {
  readonly name: string;
  readonly size: number;
  readonly read: (start: number, length: number) => Uint8Array;
};

export function fileOf(name: string, bytes: Uint8Array): ListFile {
  return {name, size: bytes.length, read: (start, length) => bytes.subarray(start, start + length)};
}
