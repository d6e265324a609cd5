import type {ListMessages} from '../../messages/en/lists.ts';
import {ListError} from '../error.ts';

export const megabyte: number = 1024 * 1024;
/** For a file that is read whole. A zip file may be larger, as its pictures and sounds are never read. */
export const maxTextMegabytes: number = 32;
export const maxUnpackedMegabytes: number = 100;

const maxMillions: number = 4;

/** A few megabytes can hold more tiny lines or cells than memory can. */
export function checkSize(pieces: number, say: ListMessages): void {
  if (pieces > maxMillions * 1_000_000) throw new ListError(say.refuse.tooManyCells(maxMillions));
}
