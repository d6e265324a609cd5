import {filledCells, followsGap, hasClue, most, nearlyAll, type Row, textOf, wordCount} from './rows.ts';
import {isFormField, isHeadingText} from './titles.ts';
import {headingOf, isCapitalised, isClueLike, isPartOfSpeech, isPlural} from './vocabulary.ts';

/** A row of column names. It is `sure` when it could hardly be a word and its clue. */
export type Header = {readonly index: number; readonly sure: boolean};

const languagePair: RegExp = /^(?:source,target|en,(?!in)[a-z]{2}|(?!in)[a-z]{2},en)$/i;
const searchedRows: number = 12;

export function isSureHeader(row: Row): boolean {
  const cells = filledCells(row).filter(
    (cell, index) => index === 0 || !isPartOfSpeech(cell) || isCapitalised(cell),
  );
  if (row.cells.length > 1 && cells.join() === 'Word') return true;
  const roles = cells.flatMap((cell) => headingOf(cell)?.role ?? []);
  // "word,palabra" and "clue,hint" are vocabulary, so two names count only if their roles differ.
  const kinds = new Set(roles).size + (roles.filter((role) => role === 'language').length > 1 ? 1 : 0);
  const named = roles.includes('answer') || roles.includes('language');
  return kinds >= 2 && named && roles.length * 2 >= cells.length && !cells.some(isClueLike);
}

/** Kinds of text that a column holds and its name does not: numbers, links, other scripts. */
const contents: readonly RegExp[] = [/^\d/, /^https?:/, /[^\P{L}\p{sc=Latin}]/u];

/** The first full row may be a header if it has a known name, or is unlike the rows below it. */
function isLikelyHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  const columnOf = (column: number): string[] => below.map((other) => other.cells[column]?.trim() ?? '');
  const standsOut = (cell: string, column: number): boolean =>
    /^\s*\p{L}\D*$/u.test(cell) &&
    contents.some((kind) => !kind.test(cell) && nearlyAll(columnOf(column), (value) => kind.test(value)));
  // A value that comes again in its column, such as "Week 1" or "noun", is data.
  const recurs = (cell: string, column: number): boolean =>
    cell.trim() !== '' &&
    below.some((other) => other.cells[column] === cell && textOf(other) !== textOf(row));
  const isBold = row.bold === true && !most(below, ({bold}) => bold === true);
  if ((isBold && cells.some(headingOf)) || languagePair.test(cells.join())) return true;
  if (row.cells.some(recurs) || cells.some((cell) => /^\d+\b/.test(cell))) return false;
  if (below.length > 1 && row.cells.some(standsOut)) return true;
  if (cells.some(isClueLike)) return false;
  return isBold || (cells.every((cell) => wordCount(cell) <= 3) && soundsLikeNames(cells, below));
}

function soundsLikeNames(cells: readonly string[], below: readonly Row[]): boolean {
  const known = cells.flatMap((cell) => (/\d/.test(cell) ? [] : (headingOf(cell) ?? [])));
  const exact = known.filter(({isExact}) => isExact);
  const values = below.flatMap(filledCells);
  const inCapitals = cells.every((cell) => !/^\p{Ll}/u.test(cell));
  // The first few names of each role, such as "word" and "clue", are seldom vocabulary.
  if (exact.some(({role, rank}) => rank < 3 && role !== 'other' && role !== 'vague')) return true;
  if (exact.length === cells.length && (inCapitals || most(values, isCapitalised))) return true;
  if (inCapitals && exact.some(({role}) => role === 'clue')) return true;
  const isOnlyPlurals = most(cells, isPlural) && nearlyAll(values, (cell) => !isPlural(cell));
  if (isOnlyPlurals && below.length > 1 && (inCapitals || cells.length > 2)) return true;
  const isOnlyCapitals =
    inCapitals &&
    nearlyAll(values, (cell) => !isCapitalised(cell)) &&
    !below.some((other) => filledCells(other).every(isCapitalised));
  return isOnlyCapitals && (below.length > 2 || known.length > 0);
}

/** "Week 1,Week 2" or "Pets:,Fruit:", which head a list in each column wherever they stand. */
export function headsLists(row: Row): boolean {
  const cells = /[\d:]\s*$/.test(row.cells[0] || (row.cells[1] ?? '')) ? filledCells(row) : [];
  return cells.length > 1 && cells.every((cell) => /[\d:]$/.test(cell) && isHeadingText(cell));
}

/** "Level,Count", "Student,Score" or "Name:,Date:", over totals, marks or blanks to fill in. */
export function headsRecords(row: Row): boolean {
  const isOfNoUse = (cell: string): boolean =>
    isFormField(cell) || (!/\d/.test(cell) && headingOf(cell)?.role === 'other');
  return hasClue(row) && filledCells(row).every(isOfNoUse);
}

/** `overrule` says that the first full row is, or is not, the header. */
export function findHeader(sample: readonly Row[], overrule?: boolean): Header | undefined {
  const head = sample.slice(0, searchedRows);
  const first = head.findIndex((row) => hasClue(row) && !isHeadingText(textOf(row)));
  if (overrule === false || head.length === 0) return undefined;
  const index = head.findIndex((row) => isSureHeader(row) || headsLists(row));
  const sure = head[index];
  if (sure !== undefined) {
    // Above a header there are titles, not rows like those below it.
    const width = filledCells(sure).length;
    const full = head.slice(0, index).filter((row) => filledCells(row).length >= width).length;
    if (full === 0 || followsGap(sure, head[index - 1]) || (full <= 2 && isCapitalised(textOf(sure))))
      return {index, sure: true};
  }
  if (overrule) return {index: Math.max(0, first), sure: true};
  const row = head[first];
  const below = sample.slice(first + 1).filter((other) => !other.heading && !isHeadingText(textOf(other)));
  // Several words with no clue above it show that a row is one more entry.
  const titled = first < 3 || followsGap(row ?? {line: 0}, head[first - 1]);
  return row !== undefined && titled && below.length > 0 && isLikelyHeader(row, below)
    ? {index: first, sure: false}
    : undefined;
}
