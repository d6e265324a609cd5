import type {Entry} from '../engine/entry.ts';
import type {ListMessages} from '../messages/en/lists.ts';
import {printable, printableLines} from '../words/text.ts';
import type {Pace, Timed} from './blocks.ts';
import {type ListFile, maxUnpackedMegabytes, megabyte} from './formats/file.ts';
import {type Findings, findList, type ReadOptions} from './read-list.ts';
import {ListError, type Refusal, worded} from './refusal.ts';

/** What a worker tells the thread that started it. The entries come in batches, and then the rest. */
export type News = {rows: number} | {entries: readonly Entry[]} | {findings: Findings} | {refusal: Refusal};
/** Starts a worker that calls `serve`, and gives the way to stop it. */
export type StartWorker = (hear: (news: News) => void) => () => void;
type Watch = {readonly signal: AbortSignal; readonly report: (news: string) => void};

const maxSeconds: number = 8;
const entriesAtOnce: number = 2000;
/** What a row's cell takes in memory besides its text. */
const bytesForCell: number = 20;
const untimed: Timed = (work) => work();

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

/** An ordinary list is read in less time than a worker takes to start. Gives null for any other. */
export function findAtOnce(file: ListFile, options: ReadOptions, timed = untimed): Promise<Findings | null> {
  return findList(file, {options, pace: pacer(1), timed}).catch((error: unknown) => {
    if (error instanceof ListError && /unpacksTooLarge|tooCostly/.test(error.refusal[0])) return null;
    throw error;
  });
}

/** All that a worker does. */
export async function serve(file: ListFile, options: ReadOptions, post: (news: News) => void): Promise<void> {
  try {
    const pace = pacer(maxUnpackedMegabytes, (rows) => post({rows}));
    const {entries, ...rest} = await findList(file, {options, pace, timed: untimed});
    while (entries.length > 0) post({entries: entries.splice(0, entriesAtOnce)});
    post({findings: {...rest, entries}});
  } catch (error) {
    post({refusal: error instanceof ListError ? error.refusal : ['tooCostly']});
  }
}

/** The one guard against a file that costs too much: it is read in a worker, which can be stopped at any point. */
export function findInWorker(
  name: string,
  say: ListMessages,
  start: StartWorker,
  watch?: Watch,
): Promise<Findings> {
  const [entries, began]: [Entry[], number] = [[], Date.now()];
  let [rows, stop] = [0, () => {}];
  let clock: ReturnType<typeof setInterval> | undefined;
  return new Promise<Findings>((resolve, reject) => {
    stop = start((news) => {
      if ('rows' in news) rows = news.rows;
      else if ('entries' in news) entries.push(...news.entries);
      else if ('findings' in news) resolve({...news.findings, entries});
      else reject(new ListError(...news.refusal));
    });
    clock = setInterval(() => {
      const seconds = (Date.now() - began) / 1000;
      if (watch?.signal.aborted) reject(watch.signal.reason);
      else if (seconds >= maxSeconds) reject(new ListError('tooCostly'));
      else if (seconds > 0.4) watch?.report(say.progress(printable(name), rows, Math.round(seconds)));
    }, 200);
  }).finally(() => {
    clearInterval(clock);
    stop();
  });
}

export const refusalOf = (name: string, {refusal}: ListError, say: ListMessages): string =>
  `${printable(name)}: ${printableLines(worded(say.refuse, refusal))}`;
