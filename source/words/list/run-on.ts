import type {Collector} from './collector.ts';
import {csvSplitter} from './csv.ts';
import {ListError} from './error.ts';
import {findHeader} from './header.ts';
import {takePartOfSpeech} from './pairs.ts';
import {filledCells, type Row, rowOf, rowsOf, type Splitter, sampleOf, share, wordCount} from './rows.ts';
import {isSectionHeading, isTitleLike} from './titles.ts';
import {isClueLike, isPartOfSpeech} from './vocabulary.ts';
import {quote} from './wording.ts';

const nextNumber: RegExp = /(?:^|\s)\d{1,6}[.)]\s/;
const label: RegExp = /^[^:,;\t|]{1,60}: /;

const isTitle = ({text}: Row, index: number): boolean =>
  isSectionHeading(text) || (index === 0 && isTitleLike(text) && !/[,;\t|]|\s\d+[.)] /.test(text));
const isItem = (cell: string): boolean => wordCount(cell) <= 3 && /\p{L}/u.test(cell) && !isClueLike(cell);

/** Quizlet can put a semicolon between its cards, and so export them all on one line. */
export function unfoldCards(text: string): string | null {
  const line = text.trim();
  if (line.includes('\n')) return null;
  const cards = line.slice(0, 5000).split(';').slice(0, -1);
  const paired = [/\t/, /,\S/, / - /].some((separator) => share(cards, (card) => separator.test(card)) > 0.6);
  return paired && line.split(/\t|,\S| - /, 3).length > 2 ? line.replaceAll(';', '\n') : null;
}

function isOneLineList(row: Row, delimiter: string): boolean {
  const cells = filledCells(row);
  if (cells.length < 2 || / [-–—=] /.test(cells[0] ?? '') || isPartOfSpeech(cells[1] ?? '')) return false;
  if (cells.length > 3) return true;
  const saying = cells.every((cell) => wordCount(cell) > 1);
  if (cells.length === 2 && (delimiter === '\t' || saying || !cells.every(isItem))) return false;
  return !label.test(row.text) && !cells.some(isClueLike);
}

/** Rows of many words with no repeats down a column are a list that was wrapped or laid out in a grid. */
function isGrid(rows: readonly Row[]): boolean {
  const widths = rows.map((row) => filledCells(row).length);
  const cells = rows.flatMap(filledCells);
  if (share(widths, (width) => width >= 3) < 0.5 || label.test(rows[0]?.text ?? '')) return false;
  if (share(cells, isItem) < 0.95 || share(cells, (cell) => wordCount(cell) === 1) < 0.7) return false;
  if (share(cells, isPartOfSpeech) > 0.1 || new Set(cells).size < cells.length * 0.95) return false;
  if (widths.some((width) => width !== widths[0] || width > 4)) return true;
  throw new ListError(
    `has ${widths[0]} words on each line (${quote(rows[0]?.text ?? '')}), which may be columns or all answers.\n` +
      'Choose a column with --answer-column N, or put each answer on a line of its own.',
  );
}

/** The splitter for a list with several answers on a line, or undefined for any other. */
export function findRunOn(text: string, delimiter: string | undefined): Splitter | undefined {
  const body = sampleOf(text).filter((row, index) => !isTitle(row, index));
  if (
    share(body, (row) => /^\s*\d+[.)]\s.*\s\d+[.)]\s/.test(row.text) && !/ [-–—=] |: /.test(row.text)) > 0.5
  ) {
    return (line) =>
      rowOf(
        line,
        line.text.split(nextNumber).map((cell) => cell.trim().replace(/[,;]$/, '')),
      );
  }
  const [only] = body.length === 1 ? body : [];
  const used = only ? ['\t', '|', ';', ',', '•'].find((mark) => only.text.includes(mark)) : delimiter;
  if (used === undefined) return undefined;
  const split = csvSplitter(text, used);
  const sample = sampleOf(text, split);
  const rows = sample.filter((row, index) => !isTitle(row, index));
  if (rows[0] === undefined) return undefined;
  const header = findHeader(sample);
  if (only) return !header?.sure && isOneLineList(rows[0], used) ? split : undefined;
  return header === undefined && isGrid(rows) ? split : undefined;
}

export function readRunOn(text: string, split: Splitter, collector: Collector): void {
  collector.note('It is a list with several answers on a line, and no clues.');
  let index = 0;
  for (const row of rowsOf(text, split, collector)) {
    if (isTitle(row, index++)) {
      collector.remark(row.line, 'Titles and headings are passed over');
      continue;
    }
    const cells = filledCells(row);
    const [title] = label.exec(cells[0] ?? '') ?? [];
    if (title !== undefined) collector.remark(row.line, 'A label before a colon is passed over');
    for (const [place, cell] of cells.entries()) {
      let item = place === 0 ? cell.slice(title?.length) : cell;
      // The list may end as a sentence does: "…, and heron."
      if (place > 1 && place === cells.length - 1)
        item = item.replace(/^(?:and|or) |(?<=\p{Ll}{3})\.$/gu, '');
      collector.add(row.line, takePartOfSpeech(item, ''));
    }
  }
}
