import type {Entry} from '../engine/entry.ts';
import {csvOf} from './csv-text.ts';
import type {Role} from './layout.ts';

/** It is a file format, so it is never translated. */
export const cleanHeader: readonly string[] = ['Word', 'Part of speech', 'Clue', 'Subject', 'Language tag'];
const reportHeader: RegExp = /^date,player,list,answer,won,misses(?:,hints)?,*$/;

/** The columns of a table that the game itself wrote, which is read cell for cell. A report keeps its pupils' names. */
export function ownColumns(header: readonly string[]): Role[] | undefined {
  if (header.length > 10) return undefined;
  if (header.join() === cleanHeader.join()) return ['answer', 'pos', 'clue', 'subject', 'language'];
  if (!reportHeader.test(header.join())) return undefined;
  return header.map((name) => (name === 'answer' ? 'answer' : 'unused'));
}

/** A list as it is kept in `subjects/`. Every row has the language, so that sorting or deleting rows keeps it. */
export function cleanCsvOf(entries: readonly Entry[], language: string | null): string {
  const rows = entries.map(({answer, pos, clue, subject}) =>
    [answer, pos, clue, subject, language].map((cell) => cell ?? ''),
  );
  return csvOf([cleanHeader, ...rows]);
}
