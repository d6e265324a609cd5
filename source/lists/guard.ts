import type {Entry} from '../engine/entry.ts';
import type {ListMessages} from '../messages/en/lists.ts';
import {printable, printableLines} from '../words/text.ts';
import type {Findings} from './read-list.ts';
import {ListError, worded} from './refusal.ts';
import type {News} from './serve.ts';

type Watch = {readonly signal: AbortSignal; readonly report: (news: string) => void};

/** Starts a worker that calls `serve`, and gives the way to stop it. */
export type StartWorker = (hear: (news: News) => void) => () => void;

const maxSeconds: number = 8;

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
