import type {Entry} from '../engine/entry.ts';
import type {Block} from './blocks.ts';
import {csvOf, withoutFormulaGuard} from './csv-text.ts';
import type {Role} from './layout.ts';

/** It is a file format, so it is never translated. */
export const cleanHeader: readonly string[] = ['Word', 'Part of speech', 'Clue', 'Subject', 'Language tag'];

/** The columns of a table that the game itself wrote. Of a report only the words are taken, never its pupils' names. */
export function ownColumns(header: readonly string[]): Role[] | undefined {
  if (header.join() === cleanHeader.join()) return ['answer', 'pos', 'clue', 'subject', 'language'];
  if (!/^date,player,list,answer,won,misses(?:,hints)?,*$/.test(header.join())) return undefined;
  return header.map((name) => (name === 'answer' ? 'answer' : 'unused'));
}

/** Such a table is read cell for cell, in whatever format it has been saved since. */
export function asOwn(block: Block): Block {
  const names = block.rows[0]?.cells ?? [];
  const columns = block.kind === 'cells' && ownColumns(names);
  if (!columns) return block;
  const rows = block.rows
    .slice(1)
    .map((row) => ({line: row.line, cells: row.cells.map(withoutFormulaGuard)}));
  return {...block, kind: 'records', rows, names, columns, isVerbatim: true};
}

/** A list as it is kept in `subjects/`. Every row has the language, so that sorting or deleting rows keeps it. */
export function cleanCsvOf(entries: readonly Entry[], language: string | null): string {
  const rows = entries.map(({answer, pos, clue, subject}) =>
    [answer, pos, clue, subject, language].map((cell) => cell ?? ''),
  );
  return csvOf([cleanHeader, ...rows]);
}
