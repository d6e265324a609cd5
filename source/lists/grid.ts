import {maxAnswerLength} from '../words/answer.ts';
import {ListError} from './error.ts';
import type {Header} from './header.ts';
import {filledCells, type Row, share, wordCount} from './rows.ts';
import {nameOf} from './sections.ts';
import {isSectionHeading} from './titles.ts';
import {headingOf, isClueLike, isGlue, isPartOfSpeech, isPlural} from './vocabulary.ts';
import {quote} from './wording.ts';

export const label: RegExp = /^[^:,;\t|]{1,60}?(?::| [-–—]) /;

export const isItem = (cell: string): boolean =>
  wordCount(cell) <= 3 && /\p{L}/u.test(cell) && !isClueLike(cell);

/** Short and all different, as answers are and as clues, subjects and parts of speech are not. */
export function areAnswers(cells: readonly string[]): boolean {
  if (share(cells, isItem) < 0.95 || share(cells, (cell) => wordCount(cell) === 1) < 0.7) return false;
  return share(cells, isPartOfSpeech) <= 0.1 && new Set(cells).size >= cells.length * 0.9;
}

/** Rows of many words with no repeats down a column are a list that was wrapped or laid out in a grid. */
export function isGrid(rows: readonly Row[], eachHeaded: boolean): boolean {
  const widths = rows.map((row) => filledCells(row).length);
  if (share(widths, (width) => width >= 3) < 0.5 || label.test(rows[0]?.text ?? '')) return false;
  if (!areAnswers(rows.flatMap(filledCells))) return false;
  if (eachHeaded || widths.some((width) => width !== widths[0] || width > 4)) return true;
  throw new ListError(
    `has ${widths[0]} words on each line, which may be columns or all answers.\n` +
      'Add a first row with "Word" over the answers, put one on each line, or use --answer-column N.',
  );
}

/** "Week 1,Week 2" or "Pets:,Fruit:", which head a list in each column wherever they stand. */
export function headsLists(row: Row): boolean {
  const cells = row.text.length < 500 ? filledCells(row) : [];
  return cells.length > 1 && cells.every((cell) => /[\d:]$/.test(cell) && isSectionHeading(cell));
}

/** "Animals,Fruit,Colours" over columns of words. Plurals name lists, as "Animal,Baby" names a word and its clue. */
export function namesLists(sample: readonly Row[], {index, cells: headings}: Header): boolean {
  const names = headings.map((name) => name.trim()).filter((name) => name !== '');
  const cells = sample.slice(index + 1).flatMap(filledCells);
  const roles = names.map((name) => headingOf(name)?.role);
  const allWords = roles.every((role) => role === 'answer') && names.every(isPlural);
  if (names.length < 2 || (roles.some(Boolean) && !allWords)) return false;
  if (share(cells, isItem) < 0.95 || new Set(cells).size < cells.length * 0.8) return false;
  const plurals = share(names, isPlural);
  if (allWords || (names.length > 2 && plurals >= 0.5)) return true;
  if (names.length === 2 && plurals === 0) return false;
  throw new ListError(
    `may have a list or clues under ${quote(names[1] ?? '', 16)}.\n` +
      'For lists, end each heading with a colon. For clues, head the columns "Word" and "Clue", or use --answer-column N.',
  );
}

/** "Animals: cat, dog, horse" on each line, as against "big: large, huge, vast". */
export function hasLabelledLists(rows: readonly Row[]): boolean {
  const labels = rows.flatMap(({text}) => label.exec(text)?.[0] ?? []);
  const items = rows.flatMap(({text}) => text.replace(label, '').split(/[,;] ?(?:and )?/));
  const each = items.length / rows.length;
  if (rows.length < 2 || labels.length < rows.length || each < 2 || share(items, isItem) < 0.9) return false;
  if (labels.some((name) => isPartOfSpeech(name.split(' ').slice(1).join(' ')))) return false;
  const names = labels.map((name) => nameOf(name));
  if (headingOf(items[0] ?? '')?.role === 'clue') return false;
  if (share(names, (name) => /^\p{Lu}/u.test(name) && (isPlural(name) || /\d$|day$/.test(name))) >= 0.4)
    return true;
  if (each <= 2.5 || !areAnswers(items) || !labels[0]?.endsWith(': ')) return false;
  throw new ListError(
    `may have ${quote(names[0] ?? '', 16)} as a heading or an answer.\n` +
      'Put each heading on a line of its own. For answers, add a first line "Word: Clue", or use --answer-column 1.',
  );
}

/** Lines with nothing but spaces between their words, and too many of them, or too little grammar, for a saying. */
export function areSpacedLists(rows: readonly Row[]): boolean {
  const lines = rows.map(({text}) =>
    /^[\p{L}' -]+$/u.test(text) && !text.includes(' - ') ? text.trim() : '',
  );
  const glue = (line: string): number => share(line.split(/ +/), isGlue);
  const isList = (line: string): boolean =>
    wordCount(line) > 6 && glue(line) <= (line.length > maxAnswerLength ? 0.1 : 0);
  if (share(lines, isList) >= 0.5) return true;
  const mayBeList = (line: string): boolean => {
    const words = line.split(/ +/);
    if (words.length < 4 || /^\p{Lu}/u.test(line) || new Set(words).size < words.length) return false;
    // A saying with no small words has a plural or a verb in -s; a beginner's list has little but small words.
    if (glue(line) === 0) return !words.some(isPlural);
    return words.length > 7 && (glue(line) > 0.8 || glue(line) < 0.15);
  };
  if (share(lines, mayBeList) < 0.7) return false;
  throw new ListError(
    `may have one phrase or several words in ${quote(lines[0] ?? '', 24)}.\n` +
      'Put each word on a line of its own. For a phrase, add a first line "Phrases", or use --answer-column 1.',
  );
}
