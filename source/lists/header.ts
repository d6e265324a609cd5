import {filledCells, type Row, share, wordCount} from './rows.ts';
import {headingOf, isClueLike, isPartOfSpeech, isPlural} from './vocabulary.ts';

/** A row of column names. It is `sure` when it could hardly be a word and its clue. */
export type Header = {readonly index: number; readonly cells: readonly string[]; readonly sure: boolean};

const searchedRows: number = 12;

function isSure(row: Row): boolean {
  const cells = filledCells(row).filter((cell) => !isPartOfSpeech(cell) || !/^\p{Ll}/u.test(cell));
  if (row.cells.length > 1 && cells.join() === 'Word') return true;
  const roles = cells.flatMap((cell) => headingOf(cell)?.role ?? []);
  // "word,palabra" and "clue,hint" are vocabulary, so two names count only if their roles differ.
  const kinds = new Set(roles).size + (roles.filter((role) => role === 'language').length > 1 ? 1 : 0);
  const named = roles.includes('answer') || roles.includes('language');
  return kinds >= 2 && named && roles.length * 2 >= cells.length && !cells.some(isClueLike);
}

/** The first full row may be a header with one known name, or with capitals or letters where the rest have none. */
function isLikely(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  if (below.length === 0) return false;
  if (cells.some((cell) => wordCount(cell) > 3 || isClueLike(cell) || /^\d+$/.test(cell))) return false;
  // A value that comes again in its column, such as "Week 1" or "noun", is data.
  const recurs = (cell: string, column: number): boolean =>
    cell.trim() !== '' && below.some((other) => other.cells[column] === cell && other.text !== row.text);
  if (row.cells.some(recurs)) return false;
  const headsNumbers = (cell: string, column: number): boolean =>
    /^\p{L}\D*$/u.test(cell) && share(below, (other) => /^[\d.]+$/.test(other.cells[column] ?? '')) > 0.9;
  if (below.length > 1 && row.cells.some(headsNumbers)) return true;
  const roles = cells.flatMap((cell) => (/\d/.test(cell) ? [] : (headingOf(cell) ?? [])));
  const exact = roles.filter(({rank}) => Number.isInteger(rank));
  const capitals = cells.every((cell) => !/^\p{Ll}/u.test(cell));
  if (exact.some(({role, rank}) => rank < 3 && role !== 'other' && role !== 'vague')) return true;
  if (capitals && (exact.length === cells.length || exact.some(({role}) => role === 'clue'))) return true;
  const namesGroups = share(cells, isPlural) > 0.6 && share(below.flatMap(filledCells), isPlural) < 0.2;
  if (namesGroups && below.length > 1 && (capitals || cells.length > 2)) return true;
  const small = share(below, (other) => filledCells(other).every((cell) => !/^\p{Lu}/u.test(cell)));
  return capitals && small > 0.9 && (below.length >= 3 || roles.length > 0);
}

export function findHeader(sample: readonly Row[]): Header | undefined {
  const head = sample.slice(0, searchedRows);
  const first = head.findIndex((row) => filledCells(row).length > 1);
  const index = head.findIndex(isSure);
  const sure = head[index];
  if (sure !== undefined) {
    // Above a header there are titles, not rows like those below it.
    const width = filledCells(sure).length;
    const full = head.slice(0, index).filter((row) => filledCells(row).length >= width).length;
    const apart = sure.line > (head[index - 1]?.lastLine ?? 0) + 1;
    if (full === 0 || apart) return {index, cells: sure.cells, sure: true};
    if (full <= 2 && /^\W*\p{Lu}/u.test(sure.text)) return {index, cells: sure.cells, sure: true};
  }
  const row = head[first];
  const likely = row !== undefined && first < 3 && isLikely(row, sample.slice(first + 1));
  return likely ? {index: first, cells: row.cells, sure: false} : undefined;
}
