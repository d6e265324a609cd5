import type {Entry} from '../engine/entry.ts';
import type {Pace, Timed} from './blocks.ts';
import {type ListFile, maxUnpackedMegabytes, megabyte} from './formats/file.ts';
import type {ReadOptions} from './layout.ts';
import {type Findings, findList} from './read-list.ts';
import {ListError, type Refusal} from './refusal.ts';

/** What a worker tells the thread that started it. The entries come in batches, and then the rest. */
export type News = {rows: number} | {entries: readonly Entry[]} | {findings: Findings} | {refusal: Refusal};

const entriesAtOnce: number = 2000;
/** What a row's cell takes in memory besides its text. */
const bytesForCell: number = 20;

/** Counts a read's bytes against a limit, which also serves where a worker's memory cannot be limited. */
function pacer(megabytes: number, onRow?: (rows: number) => void): Pace {
  let [rows, bytes] = [0, 0];
  return (cost) => {
    if (typeof cost === 'number') bytes += cost;
    else for (const cell of cost) bytes += cell.length + bytesForCell;
    if (bytes > megabytes * megabyte) throw new ListError('unpacksTooLarge', megabytes);
    if (typeof cost !== 'number' && ++rows % 5000 === 0) onRow?.(rows);
  };
}

/** An ordinary list is read in less time than a worker takes to start. Gives undefined for any other. */
export function findAtOnce(
  file: ListFile,
  options: ReadOptions,
  timed?: Timed,
): Promise<Findings | undefined> {
  return findList(file, options, pacer(1), timed).catch((error: unknown) => {
    if (error instanceof ListError && /unpacksTooLarge|tooCostly/.test(error.refusal[0])) return undefined;
    throw error;
  });
}

/** All that a worker does. */
export async function serve(file: ListFile, options: ReadOptions, post: (news: News) => void): Promise<void> {
  try {
    const pace = pacer(maxUnpackedMegabytes, (rows) => post({rows}));
    const {entries, ...rest} = await findList(file, options, pace);
    while (entries.length > 0) post({entries: entries.splice(0, entriesAtOnce)});
    post({findings: {...rest, entries}});
  } catch (error) {
    post({refusal: error instanceof ListError ? error.refusal : ['tooCostly']});
  }
}
