import type {Entry} from '../engine/entry.ts';
import {csvOf} from './csv-text.ts';

/** A table under exactly this header is read cell for cell. It is a file format, so it is never translated. */
export const cleanHeader: readonly string[] = ['Word', 'Part of speech', 'Clue', 'Subject', 'Language tag'];

/** A list as it is kept in `subjects/`. Every row has the language, so that sorting or deleting rows keeps it. */
export function cleanCsvOf(entries: readonly Entry[], language: string | null): string {
  const rows = entries.map(({answer, pos, clue, subject}) =>
    [answer, pos, clue, subject, language].map((cell) => cell ?? ''),
  );
  return csvOf([cleanHeader, ...rows]);
}
