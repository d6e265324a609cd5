import type {Entry} from '../engine/entry.ts';
import type {ListMessages} from '../messages/en/lists.ts';
import {printable, printableLines} from '../words/text.ts';
import type {Findings} from './read-list.ts';
import {ListError, worded} from './refusal.ts';
import type {News} from './serve.ts';

// The one guard against a file that costs too much: it is read in a worker, which can be stopped at any point.

type Watch = {readonly signal: AbortSignal; readonly report: (news: string) => void};

/** Starts a worker that calls `serve`, and gives the way to stop it. */
export type StartWorker = (hear: (news: News) => void) => () => void;

const maxMilliseconds: number = 8000;
const reportEvery: number = 400;

export async function findInWorker(
  name: string,
  say: ListMessages,
  start: StartWorker,
  watch?: Watch,
): Promise<Findings> {
  watch?.signal.throwIfAborted();
  const entries: Entry[] = [];
  const began = Date.now();
  const ends: Array<() => void> = [];
  let rows = 0;
  try {
    return await new Promise((resolve, reject) => {
      const giveUp = (): void => reject(watch?.signal.reason);
      const limit = setTimeout(() => reject(new ListError('tooCostly')), maxMilliseconds);
      const report = (): void =>
        watch?.report(say.progress(printable(name), rows, Math.round((Date.now() - began) / 1000)));
      const reports = setInterval(report, reportEvery);
      watch?.signal.addEventListener('abort', giveUp);
      ends.push(
        () => clearTimeout(limit),
        () => clearInterval(reports),
        () => watch?.signal.removeEventListener('abort', giveUp),
      );
      const hear = (news: News): void => {
        if ('rows' in news) rows = news.rows;
        else if ('entries' in news) entries.push(...news.entries);
        else if ('findings' in news) resolve({...news.findings, entries});
        else reject(new ListError(...news.refusal));
      };
      ends.push(start(hear));
    });
  } finally {
    for (const end of ends) end();
  }
}

export const refusalOf = (name: string, {refusal}: ListError, say: ListMessages): string =>
  `${printable(name)}: ${printableLines(worded(say.refuse, refusal))}`;
