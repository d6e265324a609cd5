/** `id` stays the same while a file only grows, and changes when another takes its place. */
export type FileStat = {readonly size: number; readonly time: number; readonly id: string};

/**
 * The data folder, wherever a host keeps it. Paths are relative, with `/` between their parts.
 * What is missing is undefined or empty. Any other trouble is thrown, with a POSIX `code` if there is one.
 */
export type Files = {
  readonly read: (path: string, start?: number) => Uint8Array | undefined;
  /** It runs on every key, so it must be quick. */
  readonly stat: (path: string) => FileStat | undefined;
  /** The names of a folder's files and folders. */
  readonly list: (folder: string) => string[];
  /** Whole or not at all. */
  readonly write: (path: string, content: string | Uint8Array) => void;
  /** Adds lines, which start on a line of their own and never mix with another window's. */
  readonly append: (path: string, lines: readonly string[]) => void;
  /** Changes a file of lines whole or not at all, and loses no line that another window adds meanwhile. */
  readonly rewrite: (path: string, edit: (lines: string[]) => readonly string[]) => void;
  /** A file, or a folder with all that is in it. */
  readonly remove: (path: string) => void;
  /** Where a person would look for it. */
  readonly nameOf: (path: string) => string;
};

const decoder = new TextDecoder();

export function textIn(files: Files, path: string): string | undefined {
  const bytes = files.read(path);
  return bytes && decoder.decode(bytes);
}

export const pathsIn = (files: Files, folder: string): string[] =>
  files.list(folder).map((name) => `${folder}/${name}`);

export const linesOf = (text = ''): string[] => text.split('\n').filter((line) => line.trim() !== '');

/** The path or, if that is taken, the same with a number before its extension. */
export function freePath(path: string, isTaken: (path: string) => unknown): string {
  let free = path;
  for (let number = 2; isTaken(free); number++) free = path.replace(/(\.[^./\\]*)?$/, ` (${number})$1`);
  return free;
}

/**
 * Follows a file of records, one to a line. Each call gives them all, and reads only what is new.
 * It gives the same array while the file stays the same, and the same records while it only grows.
 */
export function followRecords<Decoded>(
  files: Files,
  path: string,
  decode: (line: string) => Decoded | null,
): () => readonly Decoded[] {
  let records: readonly Decoded[] = [];
  let known: FileStat | undefined;
  let offset = 0;
  return () => {
    const stat = files.stat(path);
    if (stat?.id === known?.id && stat?.size === known?.size && stat?.time === known?.time) return records;
    if (!stat || stat.id !== known?.id || stat.size <= known.size) [records, offset] = [[], 0];
    const bytes = files.read(path, offset) ?? new Uint8Array();
    const decoded = decoder.decode(bytes).split('\n').map(decode);
    // A last line with no end may still be being written. It counts as read only if it is a whole record.
    offset += decoded.at(-1) ? bytes.length : bytes.lastIndexOf(10) + 1;
    records = records.concat(decoded.filter((record) => record !== null));
    known = stat;
    return records;
  };
}
