import type {Entry} from '../engine/entry.ts';
import type {Pace} from './blocks.ts';
import {type ListFile, maxUnpackedMegabytes, megabyte} from './formats/file.ts';
import type {ReadOptions} from './layout.ts';
import {type Findings, findList} from './read-list.ts';
import {Interruption, ListError, type Refusal} from './refusal.ts';

/** What a worker tells the thread that started it. The entries come in batches, and then the rest. */
export type News =
  | {readonly rows: number}
  | {readonly entries: readonly Entry[]}
  | {readonly findings: Findings}
  | {readonly refusal: Refusal};

/** A browser cannot limit a worker's memory, and this does it there. */
const maxMillions: number = 5;
const entriesAtOnce: number = 2000;
const atOnce = {bytes: megabyte, milliseconds: 1500} as const;

/** `heed` is called now and then, with the rows so far. */
function pacer(maxBytes: number, heed: (rows: number) => void): Pace {
  let [calls, rows, cells, bytes] = [0, 0, 0, 0];
  return (cost) => {
    if (cost?.cells) rows++;
    cells += cost?.cells ?? 0;
    bytes += cost?.bytes ?? 0;
    if (bytes > maxUnpackedMegabytes * megabyte) throw new ListError('unpacksTooLarge', maxUnpackedMegabytes);
    if ((cost?.isUnbounded ? Number.MAX_VALUE : bytes) > maxBytes) throw new Interruption();
    if (cells > maxMillions * 1_000_000) throw new ListError('tooManyCells', maxMillions);
    if (++calls % 16 === 0) heed(rows);
  };
}

/** An ordinary list is read in less time than a worker takes to start. Gives undefined for any other. */
export async function findAtOnce(file: ListFile, options: ReadOptions): Promise<Findings | undefined> {
  let end: number | undefined;
  const pace = pacer(atOnce.bytes, () => {
    // Time that is spent waiting for code to load does not count.
    if (end === undefined) queueMicrotask(() => (end = undefined));
    end ??= Date.now() + atOnce.milliseconds;
    if (Date.now() > end) throw new Interruption();
  });
  try {
    return await findList(file, options, pace);
  } catch (error) {
    if (error instanceof Interruption) return undefined;
    throw error;
  }
}

/** All that a worker does. */
export async function serve(file: ListFile, options: ReadOptions, post: (news: News) => void): Promise<void> {
  let next = 0;
  const pace = pacer(Number.POSITIVE_INFINITY, (rows) => {
    if (Date.now() < next) return;
    next = Date.now() + 200;
    post({rows});
  });
  try {
    const {entries, ...rest} = await findList(file, options, pace);
    for (let at = 0; at < entries.length; at += entriesAtOnce)
      post({entries: entries.slice(at, at + entriesAtOnce)});
    post({findings: {...rest, entries: []}});
  } catch (error) {
    post({
      refusal:
        error instanceof ListError ? error.refusal : [error instanceof RangeError ? 'tooCostly' : 'damaged'],
    });
  }
}
