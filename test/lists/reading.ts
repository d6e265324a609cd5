import {type Reading, type ReadOptions, readList} from '../../source/words/list/read-list.ts';

export function read(text: string, options?: ReadOptions): Reading {
  return readList(new TextEncoder().encode(text), options);
}

/** Entries as "answer|pos|clue|subject", without the empty fields at the end. */
export function brief({entries}: Reading): string[] {
  return entries.map(({answer, pos, clue, subject}) =>
    [answer, pos, clue, subject].join('|').replace(/\|+$/, ''),
  );
}
