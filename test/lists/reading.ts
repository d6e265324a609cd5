import {expect, test} from 'vitest';
import {type Reading, type ReadOptions, readList} from '../../source/lists/read-list.ts';

export function read(text: string, options?: ReadOptions): Reading {
  return readList(new TextEncoder().encode(text), options);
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
export function readsWhole(cases: Case[]): void {
  test.each(cases)('%s', (_name, text, entries) => {
    const reading = read(text);
    expect(brief(reading)).toEqual(entries);
    expect(reading.skipped).toEqual([]);
  });
}
