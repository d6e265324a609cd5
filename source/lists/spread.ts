import {checkAnswer} from '../words/answer.ts';

import {ListError} from './error.ts';
import {headsLists} from './header.ts';
import {
  type Context,
  excerpt,
  filledCells,
  most,
  nearlyAll,
  type Row,
  share,
  type Table,
  wordCount,
} from './rows.ts';
import {isHeadingText} from './titles.ts';
import {headingOf, isClueLike, isPartOfSpeech, isPlural, isWordLike} from './vocabulary.ts';

// One row is one entry, except in the layouts that this file finds.

const itemNumber: RegExp = /^\d{1,4}[.)]\s*(?=\p{L})/u;

/** Short and all different, as answers are and as clues, subjects and parts of speech are not. */
export function areAnswers(cells: readonly string[]): boolean {
  const isAnswer = (cell: string): boolean =>
    isWordLike(cell) && (cell.trim().length === 1 || !isPartOfSpeech(cell)) && 'answer' in checkAnswer(cell);
  const single = most(cells, (cell) => wordCount(cell) === 1);
  return single && share(cells, isAnswer) >= 0.9 && new Set(cells).size >= cells.length * 0.9;
}

/** The cells of a row in which each is an answer, without their numbers or the "and" of a sentence. */
export function answersIn({cells}: Row): string[] {
  return cells.map((cell, index) => {
    const text = cell
      .trim()
      .replace(itemNumber, '')
      .replace(/^\d+[.)]?$|^'(.{1,80})'$/, '$1');
    return index > 1 && index === cells.length - 1
      ? text.replace(/^(?:and|or) |(?<=\p{Ll}{3})\.$/gu, '')
      : text;
  });
}

/** "Animals,Fruit,Colours" over columns of words. Plurals name lists, as "Animal,Baby" names a word and its clue. */
export function namesLists(header: Row, body: readonly Row[], {say}: Context): boolean {
  if (headsLists(header)) return true;
  const names = filledCells(header);
  const roles = names.map((name) => headingOf(name)?.role);
  const allWords = roles.every((role) => role === 'answer') && names.every(isPlural);
  // "Red group,Blue group" and "Monday,Tuesday" name things of one kind.
  const areAlike = roles.every((role) => role === 'subject') || names.every((name) => /day$/i.test(name));
  if (names.length < 2 || (roles.some(Boolean) && !allWords && !areAlike)) return false;
  const cells = body.flatMap(answersIn).filter(Boolean);
  const isAnswer = (cell: string): boolean => isWordLike(cell) && 'answer' in checkAnswer(cell);
  if (share(cells, isAnswer) < 0.9 || new Set(cells).size < cells.length * 0.8) return false;
  const plurals = names.filter(isPlural).length;
  if (allWords || areAlike || (names.length > 2 && plurals * 2 >= names.length)) return true;
  // The columns of separate lists seldom end on the same row.
  if (plurals === 0) return names.length > 2 && body.some((row) => !row.cells[0]?.trim());
  throw new ListError(say.refuse.listOrClues(excerpt(names[1] ?? '', 16)));
}

function isListOnOneLine(row: Row): boolean {
  const cells = filledCells(row);
  if (cells.length < 6 && isPartOfSpeech(cells[1] ?? '')) return false;
  if (cells.length !== 2) return cells.length > 3 || (cells.length === 3 && !cells.some(isClueLike));
  return (
    /[,;]/.test(row.text ?? '') && cells.every(isWordLike) && cells.some((cell) => wordCount(cell) === 1)
  );
}

/** Across the rows or down the columns, as a word and its translation would never be. */
function isAlphabetical(rows: readonly string[][]): boolean {
  const isSorted = (words: readonly string[]): boolean =>
    words.length > 5 && words.every((word, index) => (words[index - 1] ?? '').localeCompare(word) <= 0);
  return (
    isSorted(rows.flat()) ||
    isSorted([0, 1].flatMap((column) => rows.flatMap((cells) => cells[column] ?? [])))
  );
}

/** Rows of words with no header and no repeats are a list that was wrapped, or laid out in columns. */
export function isWordGrid(
  body: readonly Row[],
  table: Table,
  eachHeaded: boolean,
  {say, log}: Context,
): boolean {
  if (body.length === 1) return isListOnOneLine(body[0] as Row);
  const rows = body.map((row) => answersIn(row).filter((cell) => cell !== '' && !isHeadingText(cell)));
  const numbers = (row: Row): number => filledCells(row).filter((cell) => /^\d+(?:[.)]|$)/.test(cell)).length;
  const numbered = most(body, (row, index) => numbers(row) > 1 && numbers(row) === rows[index]?.length);
  if (numbered && nearlyAll(rows.flat(), isWordLike)) return true;
  // Long lines with a space after each comma were typed as a list, even of names and titles.
  const isTyped = body.every(({text = ''}) => text.split(', ').length > 4);
  if (isTyped && nearlyAll(rows.flat(), isWordLike)) return true;
  if (!areAnswers(rows.flat())) return false;
  if (most(rows, (cells) => cells.length < 3)) {
    if (!table.inDocument || !most(rows, (cells) => cells.length === 2)) return false;
    if (isAlphabetical(rows) || /spell|sight|word bank/i.test(table.section ?? '')) return true;
    log.guess(say.guess.secondColumn, body[0]?.line);
    return false;
  }
  const width = rows[0]?.length ?? 0;
  const labelled =
    body.every((row) => isHeadingText(row.cells[0] ?? '')) &&
    new Set(body.map((row) => row.cells[0])).size === body.length;
  if (eachHeaded || labelled || table.inDocument || width > 4 || rows.some((cells) => cells.length !== width))
    return true;
  throw new ListError(say.refuse.columnsOrAnswers(width));
}
