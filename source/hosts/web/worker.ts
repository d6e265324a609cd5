import {serve} from '../../lists/guard.ts';
import type {ReadOptions} from '../../lists/read-list.ts';

export type Job = {readonly file: File; readonly options: ReadOptions};

declare const FileReaderSync: new () => {readAsArrayBuffer: (blob: Blob) => ArrayBuffer};

/** Reads a list, and only the parts of its file that hold words. */
export function main({file, options}: Job): Promise<void> {
  const read = (start: number, length: number): Uint8Array =>
    new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(start, start + length)));
  return serve({name: file.name, size: file.size, read}, options, (news) => postMessage(news));
}
