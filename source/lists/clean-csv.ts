import type {Entry} from '../engine/entry.ts';
import type {Block} from './blocks.ts';
import type {Role} from './layout.ts';

// A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first.
// Apostrophes that the text already has there get one more, so that removing one always restores it.
const formula: RegExp = /^'*\s*[=+\-@＝＋－＠]|^'*[\t\r]/;

function cellOf(text: string | null): string {
  const safe = text && formula.test(text) ? `'${text}` : (text ?? '');
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** Undoes the apostrophe that `csvOf` puts before a formula. */
const unguarded = (cell: string): string => (cell[0] === "'" && formula.test(cell) ? cell.slice(1) : cell);

/** CSV that a spreadsheet opens as UTF-8, and in which no cell runs as a formula. */
export function csvOf(rows: readonly (readonly (string | null)[])[], separator: string = ','): string {
  return `\ufeff${rows.map((cells) => `${cells.map(cellOf).join(separator)}\r\n`).join('')}`;
}

/** It is a file format, so it is never translated. */
const cleanHeader: readonly string[] = ['Word', 'Part of speech', 'Clue', 'Subject', 'Language tag'];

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
  const rows = block.rows.slice(1).map(({line, cells}) => ({line, cells: cells.map(unguarded)}));
  return {...block, kind: 'records', rows, names, columns, isVerbatim: true};
}

/** A list as it is kept in `subjects/`. Every row has the language, so that sorting or deleting rows keeps it. */
export function cleanCsvOf(entries: readonly Entry[], language: string | null): string {
  const rows = entries.map(({answer, pos, clue, subject}) => [answer, pos, clue, subject, language]);
  return csvOf([cleanHeader, ...rows]);
}
