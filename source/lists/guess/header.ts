import {filledCells, followsGap, hasClue, type Row, textOf} from '../blocks.ts';
import {meaningOf, nameIn, namesAnswers} from '../column-names.ts';
import {isPartOfSpeech} from '../parts-of-speech.ts';
import {isCapitalised, isDescription, most, nearlyAll, saysHeading, startOf, wordCount} from './looks.ts';

/** It is sure when it could hardly be a word and its clue. */
export type Header = {readonly row: Row; readonly isSure: boolean};

export const searchedRows: number = 12;

/** "Week 1,Week 2" or "Pets:,Fruit:", which head a list in each column. */
export const headsLists = (row: Row): boolean =>
  hasClue(row) && filledCells(row).every((cell) => /[\d:]$/.test(cell) && saysHeading(cell.slice(0, 100)));

export function isSureHeader(row: Row): boolean {
  if (row.cells.length > 100 || row.cells.length < 2) return false;
  const cells = filledCells(row).filter(
    (cell, index) => index === 0 || !isPartOfSpeech(cell) || isCapitalised(cell),
  );
  if (cells.join() === 'Word' || headsLists(row)) return true;
  const meanings = cells.flatMap((cell) => meaningOf(cell) ?? []);
  const languages = meanings.filter((meaning) => meaning === 'language').length;
  // "word,palabra" and "clue,hint" are vocabulary, so two names count only if their meanings differ.
  const differ = new Set(meanings).size > 1 || languages > 1;
  const hasAnswers = meanings.includes('answer') || languages > 0;
  return differ && hasAnswers && meanings.length * 2 >= cells.length && !cells.some(isDescription);
}

/** Ways in which a column's cells may all differ from its name: numbers, links, another script, small letters. */
const contents: readonly RegExp[] = [/^\d/, /^https?:/, /[^\P{L}\p{sc=Latin}]/u];

/** The first full row is a header if it has a column's name in it, or is unlike the rows below it. */
function isLikelyHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  const recurs = (cell: string, column: number): boolean =>
    cell.trim() !== '' &&
    below.some((other) => other.cells[column] === cell && textOf(other) !== textOf(row));
  const standsOut = (cell: string, column: number): boolean =>
    /^\s*\p{L}\D*$/u.test(cell) &&
    contents.some(
      (kind) => !kind.test(cell) && nearlyAll(below, (other) => kind.test(other.cells[column]?.trim() ?? '')),
    );
  if (cells.length > 100 || cells.some((cell) => /^\d+\b/.test(cell)) || row.cells.some(recurs)) return false;
  if (
    (below.length > 1 && row.cells.some(standsOut)) ||
    /^(?:en,(?!in)\w\w|(?!in)\w\w,en)$/i.test(cells.join())
  )
    return true;
  if (cells.some(isDescription)) return false;
  if (row.isBold && !most(below, ({isBold}) => isBold === true)) return true;
  if (cells.some((cell) => wordCount(cell) > 3)) return false;
  const known = cells.flatMap((cell) => nameIn(cell) ?? []).filter(({isExact}) => isExact);
  // The first few names of each kind, such as "word" and "clue", are seldom vocabulary.
  if (known.some(({meaning, rank}) => rank < 3 && meaning !== 'other' && meaning !== 'vague')) return true;
  const values = below.flatMap(filledCells);
  const inCapitals = cells.every((cell) => !/^\p{Ll}/u.test(cell));
  if (known.length === cells.length && (inCapitals || most(values, isCapitalised))) return true;
  if (inCapitals && known.some(({meaning}) => meaning === 'clue')) return true;
  const isAlone = !below.some((other) => filledCells(other).every(isCapitalised));
  return (
    inCapitals &&
    isAlone &&
    nearlyAll(values, (cell) => !isCapitalised(cell)) &&
    below.length + known.length > 1
  );
}

/** `said` is the user's word on whether there is one. */
export function guessHeader(sample: readonly Row[], said: boolean | undefined): Header | undefined {
  const head = sample.slice(0, searchedRows);
  const [top] = head;
  if (said === false || top === undefined) return undefined;
  if (!sample.some(hasClue)) {
    const isName =
      sample.length > 1 && wordCount(startOf(top)) === 1 && namesAnswers(startOf(top)) && !top.marker;
    return said || isName ? {row: top, isSure: said || isCapitalised(startOf(top))} : undefined;
  }
  const index = head.findIndex(isSureHeader);
  const sure = head[index];
  // A phrase book starts every row with "English,Spanish".
  const startsAlike = ({cells}: Row): boolean => cells[0] === sure?.cells[0] && cells[1] === sure?.cells[1];
  if (sure !== undefined && !nearlyAll(sample.slice(index + 1), startsAlike)) {
    // Above a header there are titles, not rows like those below it.
    const full = head
      .slice(0, index)
      .filter((row) => filledCells(row).length >= filledCells(sure).length).length;
    if (full === 0 || followsGap(sure, head[index - 1]) || (full <= 2 && isCapitalised(startOf(sure))))
      return {row: sure, isSure: true};
  }
  const first = head.findIndex((row) => hasClue(row) && !saysHeading(startOf(row)));
  const row = head[first];
  if (said || row === undefined) return said ? {row: row ?? top, isSure: true} : undefined;
  const below = sample.slice(first + 1).filter((other) => !saysHeading(startOf(other)));
  // Several words with no clue above it show that a row is one more entry.
  const mayBe =
    (first < 3 || followsGap(row, head[first - 1])) && below.length > 0 && isLikelyHeader(row, below);
  return mayBe ? {row, isSure: row.isBold === true && row.cells.some(nameIn)} : undefined;
}

/** Cuts rows before each later header that follows a gap. A lone cell above such a header is its table's heading. */
export function splitAtHeaders(rows: readonly Row[]): Row[][] {
  const isHeader = (row: Row): boolean => isSureHeader(row) || (row.isBold === true && hasClue(row));
  const first = rows.slice(0, searchedRows).findIndex(isHeader);
  const starts = [0];
  for (let index = first + 1; first >= 0 && index < rows.length; index++) {
    const [row, above] = [rows[index] as Row, rows[index - 1] as Row];
    const isTitled = index > first + 1 && followsGap(above, rows[index - 2]) && !hasClue(above);
    if (((isTitled || followsGap(row, above)) && isHeader(row)) || headsLists(row))
      starts.push(index - Number(isTitled));
  }
  return starts.map((start, place) => rows.slice(start, starts[place + 1]));
}
