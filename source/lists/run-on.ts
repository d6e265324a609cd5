import type {Collector} from './collector.ts';
import {csvSplitter} from './csv.ts';
import {
  areAnswers,
  areSpacedLists,
  hasLabelledLists,
  headsLists,
  isGrid,
  isItem,
  label,
  namesLists,
} from './grid.ts';
import {findHeader} from './header.ts';
import {takePartOfSpeech} from './pairs.ts';
import {filledCells, type Row, rowOf, rowsOf, type Splitter, sampleOf, share, wordCount} from './rows.ts';
import {hasSections, headingRemark, nameOf} from './sections.ts';
import {isColumnName, isSectionHeading, isTitleLike} from './titles.ts';
import {isClueLike, isPartOfSpeech} from './vocabulary.ts';

/** How to read a list with several answers on a line. */
export type RunOn = {
  readonly split: Splitter;
  /** The line whose cells name the list below each. */
  readonly namesLine?: number;
  /** Each line starts with the name of its list. */
  readonly labelled?: boolean;
};

const nextNumber: RegExp = /(?:^|\s)\d{1,6}[.)]\s/;
const wideGap: RegExp = / \/ | {2,}/;

const isTitle = ({text}: Row, index: number): boolean =>
  isSectionHeading(text) ||
  (index === 0 && (isTitleLike(text) || isColumnName(text)) && !/[,;\t|]|\s\d+[.)] /.test(text));
const isNumberedRun = ({text}: Row): boolean =>
  /^\s*\d+[.)]\s.*\s\d+[.)]\s/.test(text) && !/ [-–—=] |: /.test(text);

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

/** Undefined for a list with one answer on each line. */
export function findRunOn(text: string, delimiter: string | undefined): RunOn | undefined {
  const lines = sampleOf(text);
  if (/^phrases?$/i.test(nameOf(lines[0]?.text ?? ''))) return undefined;
  const body = lines.filter((row, index) => !isTitle(row, index));
  const splitAt =
    (gap: RegExp | string): Splitter =>
    (line) =>
      rowOf(line, line.text.split(gap));
  if (share(body, isNumberedRun) >= 0.5) {
    const cellsOf = (line: string): string[] =>
      line.split(nextNumber).map((cell) => cell.trim().replace(/[,;]$/, ''));
    return {split: (line) => rowOf(line, cellsOf(line.text))};
  }
  const spread = body.map((row) => row.text.trim().split(wideGap));
  if (
    delimiter === undefined &&
    share(spread, (cells) => cells.length > 2) >= 0.5 &&
    areAnswers(spread.flat()) &&
    !findHeader(sampleOf(text, splitAt(wideGap)))?.sure
  ) {
    return {split: splitAt(wideGap)};
  }
  if (areSpacedLists(body)) return {split: splitAt(' ')};
  const titled = !label.test(body[0]?.text ?? '');
  if (hasLabelledLists(body.slice(Number(titled)))) return {split: splitAt(/[,;]/), labelled: true};
  const [only] = body.length === 1 ? body : [];
  const used = only ? ['\t', '|', ';', ',', '•'].find((mark) => only.text.includes(mark)) : delimiter;
  if (used === undefined) return undefined;
  const split = csvSplitter(text, used);
  const sample = sampleOf(text, split);
  const rows = sample.filter((row, index) => !isTitle(row, index));
  if (rows[0] === undefined) return undefined;
  const header = findHeader(sample);
  if (only) return !header?.sure && isOneLineList(rows[0], used) ? {split} : undefined;
  if (headsLists(rows[0])) return {split};
  if (header && namesLists(sample, header)) return {split, namesLine: sample[header.index]?.line};
  const eachHeaded = hasSections(lines) && lines.length >= body.length * 2;
  return header === undefined && isGrid(rows, eachHeaded) ? {split} : undefined;
}

export function readRunOn(text: string, {split, namesLine, labelled}: RunOn, collector: Collector): void {
  collector.note('It is a list with several answers on a line, and no clues.');
  const sectioned = hasSections(sampleOf(text));
  let subjects: readonly string[] = [];
  let section: string | undefined;
  let index = 0;
  for (const row of rowsOf(text, split, collector)) {
    const {line, cells} = row;
    const above = line < (namesLine ?? 0) || (labelled && index === 0 && !/[,;]/.test(row.text));
    if (isTitle(row, index++) || above) {
      collector.remark(line, sectioned ? headingRemark : 'Titles and headings are passed over');
      if (sectioned) section = nameOf(row.text);
    } else if (line === namesLine || headsLists(row)) {
      collector.remark(line, headingRemark);
      subjects = cells.map(nameOf);
    } else {
      const title = label.exec(cells[0] ?? '')?.[0];
      if (title !== undefined && labelled) section = nameOf(title);
      if (title !== undefined)
        collector.remark(line, labelled ? headingRemark : 'A label before a colon is passed over');
      for (const [place, cell] of cells.entries()) {
        if (cell === '' || (subjects.length === 0 && cells.length > 1 && collector.dropsRepeat(cell)))
          continue;
        let item = (place === 0 ? cell.slice(title?.length) : cell).trim().replace(/^'(.{1,80})'$/, '$1');
        // The list may end as a sentence does: "…, and heron."
        if (place > 1 && place === cells.length - 1)
          item = item.replace(/^(?:and|or) |(?<=\p{Ll}{3})\.$/gu, '');
        if (item !== '')
          collector.add(line, {...takePartOfSpeech(item, ''), subject: subjects[place] ?? section});
      }
    }
  }
}
