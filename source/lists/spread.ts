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
import {isClueLike, isPartOfSpeech, isPlural, isWordLike, roleOf} from './vocabulary.ts';

// One row is one entry, except in the layouts that this file finds.

const itemNumber: RegExp = /^\d{1,4}[.)]\s*(?=\p{L})/u;

const isAnswer = (cell: string): boolean => isWordLike(cell) && 'answer' in checkAnswer(cell);

/** Short and all different, as answers are and as clues, subjects and parts of speech are not. */
export function areAnswers(cells: readonly string[]): boolean {
  const isTag = (cell: string): boolean => cell.trim().length > 1 && isPartOfSpeech(cell);
  return (
    most(cells, (cell) => wordCount(cell) === 1) &&
    share(cells, (cell) => isAnswer(cell) && !isTag(cell)) >= 0.9 &&
    new Set(cells).size >= cells.length * 0.9
  );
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
  const roles = names.map((name) => roleOf(name));
  const cells = body.flatMap(answersIn).filter(Boolean);
  if (names.length < 2 || share(cells, isAnswer) < 0.9 || new Set(cells).size < cells.length * 0.8)
    return false;
  // "Red group,Blue group" and "Easy words,Hard words".
  if (roles.every((role) => role === 'subject')) return true;
  if (roles.some(Boolean)) return roles.every((role) => role === 'answer') && names.every(isPlural);
  if (names.length > 2 && share(names, isPlural) >= 0.5) return true;
  // Every entry has an answer, but a list may be shorter than the one beside it.
  const first = header.cells.findIndex((name) => name.trim() !== '');
  if (!names.some(isPlural) && (names.length === 2 || body.every((row) => row.cells[first]?.trim())))
    return false;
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

/** Rows of words with no header and no repeats are a list that was wrapped, or laid out in columns. */
export function isWordGrid(
  body: readonly Row[],
  {inDocument}: Table,
  eachHeaded: boolean,
  {say, log}: Context,
): boolean {
  if (body.length === 1) return isListOnOneLine(body[0] as Row);
  const rows = body.map((row) => answersIn(row).filter(Boolean));
  const numbers = (row: Row): number => filledCells(row).filter((cell) => /^\d+(?:[.)]|$)/.test(cell)).length;
  const isEachNumbered = most(body, (row, index) => numbers(row) > 1 && numbers(row) === rows[index]?.length);
  if (isEachNumbered && nearlyAll(rows.flat(), isWordLike)) return true;
  if (!areAnswers(rows.flat())) return false;
  if (most(rows, (cells) => cells.length < 3)) {
    if (inDocument && most(rows, (cells) => cells.length === 2))
      log.guess(say.guess.secondColumn, body[0]?.line);
    return false;
  }
  // A lone cell at the top may be a title.
  const [width = 0, ...widths] = rows
    .map(({length}) => length)
    .filter((length, index) => index > 0 || length > 1);
  if (eachHeaded || inDocument || width > 4 || widths.some((other) => other !== width)) return true;
  throw new ListError(say.refuse.columnsOrAnswers(width));
}
