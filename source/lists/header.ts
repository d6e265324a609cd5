import {
  filledCells,
  followsGap,
  hasClue,
  most,
  nearlyAll,
  type Row,
  type Table,
  textOf,
  wordCount,
} from './rows.ts';
import {isColumnName, isHeadingText} from './titles.ts';
import {
  headingOf,
  isCapitalised,
  isClueLike,
  isPartOfSpeech,
  isPlural,
  isWordLike,
  roleOf,
} from './vocabulary.ts';

/** A row of column names. It is `sure` when it could hardly be a word and its clue. */
export type Header = {readonly index: number; readonly sure: boolean};

const languagePair: RegExp = /^(?:source,target|en,(?!in)[a-z]{2}|(?!in)[a-z]{2},en)$/i;
export const searchedRows: number = 12;

export function isSureHeader(row: Row): boolean {
  const cells = filledCells(row).filter(
    (cell, index) => index === 0 || !isPartOfSpeech(cell) || isCapitalised(cell),
  );
  if (row.cells.length > 1 && cells.join() === 'Word') return true;
  const roles = cells.flatMap((cell) => roleOf(cell) ?? []);
  // "word,palabra" and "clue,hint" are vocabulary, so two names count only if their roles differ.
  const kinds = new Set(roles).size + (roles.filter((role) => role === 'language').length > 1 ? 1 : 0);
  const named = roles.includes('answer') || roles.includes('language');
  return kinds >= 2 && named && roles.length * 2 >= cells.length && !cells.some(isClueLike);
}

/** Kinds of text that a column holds and its name does not: numbers, links, other scripts. */
const contents: readonly RegExp[] = [/^\d/, /^https?:/, /[^\P{L}\p{sc=Latin}]/u];

/** A value that comes again in its column, such as "Week 1" or "noun", is data. So is a number. */
function isData(row: Row, below: readonly Row[]): boolean {
  const recurs = (cell: string, column: number): boolean =>
    below.some((other) => other.cells[column] === cell && textOf(other) !== textOf(row));
  return row.cells.some(
    (cell, column) => cell.trim() !== '' && (/^\s*\d+\b/.test(cell) || recurs(cell, column)),
  );
}

/** Nothing tells "Animal,Sound" from "Cow,Moo". Cards from Quizlet, which have tabs, seldom have a header. */
export function mayBeHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  const isName = (cell: string): boolean => isCapitalised(cell) && isWordLike(cell);
  const isSmallName = (cell: string): boolean => /^[a-z_]+$/.test(cell) && !row.text?.includes('\t');
  return cells.length > 1 && (cells.every(isName) || cells.every(isSmallName)) && !isData(row, below);
}

/** The first full row is taken for a header if it has a known name, or is unlike the rows below it. */
function isLikelyHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  const standsOut = (cell: string, column: number): boolean =>
    /^\s*\p{L}\D*$/u.test(cell) &&
    contents.some(
      (kind) => !kind.test(cell) && nearlyAll(below, (other) => kind.test(other.cells[column]?.trim() ?? '')),
    );
  const isBold = row.bold === true && !most(below, ({bold}) => bold === true);
  if ((isBold && cells.some(headingOf)) || languagePair.test(cells.join())) return true;
  if (isData(row, below)) return false;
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
  const areSmall = nearlyAll(values, (cell) => !isCapitalised(cell));
  const hasLikeRow = below.some((other) => filledCells(other).every(isCapitalised));
  return inCapitals && areSmall && !hasLikeRow && (below.length > 2 || known.length > 0);
}

/** "Week 1,Week 2" or "Pets:,Fruit:", which head a list in each column wherever they stand. */
export function headsLists(row: Row): boolean {
  const cells = /[\d:]\s*$/.test(row.cells[0] || (row.cells[1] ?? '')) ? filledCells(row) : [];
  return cells.length > 1 && cells.every((cell) => /[\d:]$/.test(cell) && isHeadingText(cell));
}

/** "Level,Count" or "Student,Score", over totals or marks. */
export function headsRecords(row: Row): boolean {
  return hasClue(row) && filledCells(row).every((cell) => !/\d/.test(cell) && roleOf(cell) === 'other');
}

/** `overrule` says that the first full row is, or is not, the header. */
function findHeader(sample: readonly Row[], overrule?: boolean): Header | undefined {
  const head = sample.slice(0, searchedRows);
  const first = head.findIndex((row) => hasClue(row) && !isHeadingText(textOf(row)));
  if (overrule === false || head.length === 0) return undefined;
  const index = head.findIndex((row) => isSureHeader(row) || headsLists(row));
  const sure = head[index];
  // A phrase book starts every row with "English,Spanish".
  const startsAlike = (row: Row): boolean =>
    row.cells[0] === sure?.cells[0] && row.cells[1] === sure?.cells[1];
  if (sure !== undefined && !nearlyAll(sample.slice(index + 1), startsAlike)) {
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

export function headerOf(table: Table, sample: readonly Row[], overrule?: boolean): Header | undefined {
  if (table.kind === 'words' || (table.kind === 'records' && !overrule)) return undefined;
  const [first] = sample;
  const isOneColumn = table.kind === 'grid' && !sample.some(hasClue);
  if (isOneColumn && first && overrule !== false && isColumnName(textOf(first)))
    return {index: 0, sure: true};
  const header = findHeader(sample, overrule);
  if (table.names === undefined || header === undefined || overrule) return header;
  // A dictionary may begin by defining "word", so its header must repeat the names that it is known to have.
  return roleOf(sample[header.index]?.cells[1] ?? '') === roleOf(table.names[1] ?? '') ? header : undefined;
}
