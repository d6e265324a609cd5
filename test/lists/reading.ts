import {expect, test} from 'vitest';
import {fileOf} from '../../source/lists/formats/file.ts';
import {type Reading, type ReadOptions, readList} from '../../source/lists/read-list.ts';
import {lists} from '../../source/messages/en/lists.ts';

export function read(
  content: string | Uint8Array,
  options: ReadOptions = {},
  name = 'list.txt',
): Promise<Reading> {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return readList(fileOf(name, bytes), options, lists);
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
