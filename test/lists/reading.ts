import {expect, test} from 'vitest';
import {fileOf} from '../../source/lists/formats/file.ts';
import {refusalOf, serve} from '../../source/lists/guard.ts';
import type {Reading, ReadOptions} from '../../source/lists/read-list.ts';
import {readingOf} from '../../source/lists/reading.ts';
import {ListError} from '../../source/lists/refusal.ts';
import {lists} from '../../source/messages/en/lists.ts';

export class Refused extends Error {}

async function served(file, options) {
  const news = [];
  await serve(file, options, (each) => news.push(each));
  const {refusal, findings} = news.at(-1);
  if (refusal) throw new ListError(...refusal);
  return {...findings, entries: news.flatMap(({entries = []}) => entries)};
}

/** Reads a list as a worker does, but in this thread, however long that takes. */
export async function read(
  content: string | Uint8Array,
  options: ReadOptions = {},
  name = 'list.txt',
): Promise<Reading> {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  try {
    return readingOf(await served(fileOf(name, bytes), options), options, lists);
  } catch (error) {
    throw error instanceof ListError ? new Refused(refusalOf(name, error, lists)) : error;
  }
}

/** Entries as "answer|pos|clue|subject", without the empty fields at the end. */
export function brief({entries}: Reading): string[] {
  return entries.map(({answer, pos, clue, subject}) =>
    [answer, pos, clue, subject].join('|').replace(/\|+$/, ''),
  );
}

export type Case = [name: string, text: string, entries: string[]];

export const pets: string[] = ['cat||a pet', 'dog||it barks, loudly'];
export const tagged: string[] = ['cat|noun|a pet', 'run|verb|to go fast'];

/** Tests that each text gives just these entries, with nothing skipped. */
export function readsWhole(cases: Case[], name?: string): void {
  test.each(cases)('%s', async (_name, text, entries) => {
    const reading = await read(text, {}, name);
    expect(brief(reading)).toEqual(entries);
    expect(reading.skipped).toEqual([]);
  });
}
