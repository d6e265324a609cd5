import {expect, test} from 'vitest';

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
