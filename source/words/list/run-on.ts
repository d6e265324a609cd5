import {maxAnswerLength} from '../answer.ts';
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
const isNumberedRun = ({text}: Row): boolean =>
  /^\s*\d+[.)]\s.*\s\d+[.)]\s/.test(text) && !/ [-–—=] |: /.test(text);
/** Too long for an answer, and with nothing but spaces between its words. */
const isSpacedRun = ({text}: Row): boolean =>
  text.trim().length > maxAnswerLength &&
  /^[\p{L}' -]+$/u.test(text) &&
  !/ (?:-|the|of|a|is|to) /.test(text) &&
  wordCount(text) > 8;
/** "Week 1, Week 2, Week 3" heads a list in each column. */
const headsLists = (row: Row): boolean =>
  row.text.length < 500 &&
  filledCells(row).length > 1 &&
  filledCells(row).every((cell) => /\d$/.test(cell) && isSectionHeading(cell));

function isOneLineList(row: Row, delimiter: string): boolean {
  const cells = filledCells(row);
  const [first = '', second = ''] = cells;
  if (cells.length < 2 || / [-–—=] /.test(first)) return false;
  if (cells.length < 6 && isPartOfSpeech(second) && !isPartOfSpeech(first)) return false;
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
  if (share(body, isNumberedRun) >= 0.5) {
    return (line) =>
      rowOf(
        line,
        line.text.split(nextNumber).map((cell) => cell.trim().replace(/[,;]$/, '')),
      );
  }
  if (share(body, isSpacedRun) >= 0.5) return (line) => rowOf(line, line.text.split(' '));
  const [only] = body.length === 1 ? body : [];
  const used = only ? ['\t', '|', ';', ',', '•'].find((mark) => only.text.includes(mark)) : delimiter;
  if (used === undefined) return undefined;
  const split = csvSplitter(text, used);
  const sample = sampleOf(text, split);
  const rows = sample.filter((row, index) => !isTitle(row, index));
  if (rows[0] === undefined) return undefined;
  const header = findHeader(sample);
  if (only) return !header?.sure && isOneLineList(rows[0], used) ? split : undefined;
  return headsLists(rows[0]) || (header === undefined && isGrid(rows)) ? split : undefined;
}

export function readRunOn(text: string, split: Splitter, collector: Collector): void {
  collector.note('It is a list with several answers on a line, and no clues.');
  let subjects: readonly string[] = [];
  let index = 0;
  for (const row of rowsOf(text, split, collector)) {
    const {line, cells} = row;
    if (isTitle(row, index++)) {
      collector.remark(line, 'Titles and headings are passed over');
    } else if (headsLists(row)) {
      collector.remark(line, 'Headings give the subject of the words below them');
      subjects = cells;
    } else {
      const title = label.exec(cells[0] ?? '')?.[0];
      if (title !== undefined) collector.remark(line, 'A label before a colon is passed over');
      for (const [place, cell] of cells.entries()) {
        if (cell === '' || (subjects.length === 0 && cells.length > 1 && collector.dropsRepeat(cell)))
          continue;
        let item = (place === 0 ? cell.slice(title?.length) : cell).trim().replace(/^'(.{1,80})'$/, '$1');
        // The list may end as a sentence does: "…, and heron."
        if (place > 1 && place === cells.length - 1)
          item = item.replace(/^(?:and|or) |(?<=\p{Ll}{3})\.$/gu, '');
        if (item !== '') collector.add(line, {...takePartOfSpeech(item, ''), subject: subjects[place]});
      }
    }
  }
}
