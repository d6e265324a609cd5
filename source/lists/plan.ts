import type {Collector} from './collector.ts';
import {type Columns, findColumns} from './columns.ts';
import type {Directives} from './directives.ts';
import {ListError} from './error.ts';
import {findHeader} from './header.ts';
import {looksLikeHtml} from './html.ts';
import {type Layout, plainLayout} from './layout.ts';
import {mend, widthOf} from './overflow.ts';
import {filledCells, type Row, sampleOf, share, wordCount} from './rows.ts';
import {hasSections} from './sections.ts';
import {findTitles, isColumnName, isSectionHeading} from './titles.ts';
import {headingOf} from './vocabulary.ts';
import {quote} from './wording.ts';

/** Everything that the first rows settle about how to read them all. */
export type Plan = {
  readonly layout: Layout;
  readonly columns: Columns;
  readonly header?: readonly string[];
  /** The titles and the header end on this line. */
  readonly headEnd: number;
  /** Cells past this many come from unquoted commas. */
  readonly width: number;
  readonly html: boolean;
  /** Nearly every row is a short answer with more beside it, so a line of prose is not an entry. */
  readonly terse: boolean;
  /** Headings name the subject of the words below them. */
  readonly sectioned: boolean;
};
type Head = {readonly rows: readonly Row[]; readonly header?: readonly string[]};

/** Anki's column names, or a header that was written as a comment. */
function commentedHeader(text: string, layout: Layout, {columns}: Directives): readonly string[] | undefined {
  if (layout.delimiter === undefined) return undefined;
  if (columns !== undefined) return columns.split(layout.delimiter);
  const cells = /^#([^\n]{1,300})\n/.exec(text)?.[1]?.split(layout.delimiter) ?? [];
  return cells.length > 1 && cells.every(headingOf) && !/^\s*$/.test(cells[0] ?? '') ? cells : undefined;
}

function readHead(sample: readonly Row[], layout: Layout, collector: Collector): Head {
  const found = layout.kind === 'plain' ? undefined : findHeader(sample);
  // A dictionary may well begin by defining "word" or "name".
  const header =
    layout.kind !== 'course' || headingOf(found?.cells[1] ?? '')?.role === 'pos' ? found : undefined;
  const titles = header
    ? {rows: sample.slice(0, header.index), sure: true}
    : findTitles(sample, layout.marker);
  for (const {line, text} of titles.rows) {
    if (titles.sure || isSectionHeading(text)) collector.note(`Line ${line}, ${quote(text)}, is a title.`);
    else collector.skip(line, text, 'looks like a title; to play it, move it down the list');
  }
  const row = header && sample[header.index];
  if (row === undefined) return {rows: titles.rows};
  const named = /^\W*\p{Lu}/u.test(row.text) && row.cells.some(headingOf);
  if (header?.sure || named) collector.note(`Line ${row.line}, ${quote(row.text)}, is the header.`);
  else collector.skip(row.line, row.text, 'looks like a header; to play it, move it down the list');
  return {rows: [...titles.rows, row], header: row.cells};
}

export function makePlan(
  text: string,
  layout: Layout,
  directives: Directives,
  answerColumn: number | undefined,
  collector: Collector,
): Plan {
  const sample = sampleOf(text, layout.split);
  const [first] = sample;
  if (layout.doubtful && answerColumn === undefined && first && !findHeader(sample)) {
    if (isColumnName(first.text))
      return makePlan(text, plainLayout(text, layout.marker), directives, undefined, collector);
    throw new ListError(
      'could hold whole phrases, or a word, a comma and a clue on each line.\n' +
        'Add a first line that says "Phrases" or "Word,Clue", or use --answer-column 1 for clues.',
    );
  }
  collector.note(`It is ${layout.name}.`);
  const declared = commentedHeader(text, layout, directives);
  // Anki's exports hold nothing but cards.
  const isAnki = directives.html !== undefined || directives.reserved.length > 0;
  const {rows: head, header}: Head =
    declared || isAnki ? {rows: [], header: declared} : readHead(sample, layout, collector);
  const body = sample.slice(head.length).filter((row) => !row.fault && !isSectionHeading(row.text));
  const html = directives.html ?? body.some((row) => looksLikeHtml(row.text));

  const {delimiter = ''} = layout;
  const cells = body.map((row) => row.cells);
  const inProse = /[,;]/.test(delimiter) && !isAnki;
  let width = inProse ? (header?.length ?? widthOf(cells, delimiter)) : Number.POSITIVE_INFINITY;
  // When every row outgrows the header, the header is short.
  if (header && inProse) width = Math.max(width, shortestRow(cells, delimiter));
  const rows = cells.map((row) => mend(row, width, delimiter, true) ?? row);
  const {reserved, deckColumn} = directives;
  const wordFirst = layout.kind !== 'table' || isAnki;
  const columns =
    fixedColumns(layout, answerColumn) ?? findColumns({rows, header, reserved, wordFirst}, answerColumn);
  columns.subject = deckColumn ?? columns.subject;

  // In a typed list, what follows the clue after a comma and a space is more of the clue.
  const {clue = -1, answer, pos = -1, subject = -1} = columns;
  const spills = share(rows, (row) => row[clue + 1]?.startsWith(' ') ?? true) === 1;
  if (inProse && !header && spills && clue > Math.max(answer, pos, subject)) width = clue + 1;
  if (layout.kind === 'plain' && head.length === 0 && first && filledCells(first).length === 1) {
    const apart = (sample[1]?.line ?? 0) > first.line + 1 && !isSectionHeading(first.text);
    if (apart)
      collector.note(`Line ${first.line}, ${quote(first.text)}, is played; a title needs a colon after it.`);
  }
  const full = rows.filter((row) => row.length > 1);
  const terse =
    full.length > rows.length / 2 && share(full, (row) => wordCount(row[answer] ?? '') <= 2) > 0.9;
  // Where a colon starts the clue, a line that ends in one may be a word without its clue.
  const sectioned =
    hasSections(sample) &&
    !isAnki &&
    !(layout.kind !== 'table' && share(body, ({text}) => text.includes(':')) > 0.5);
  const headEnd = head.at(-1)?.lastLine ?? 0;
  return {layout, columns, header, headEnd, width, html, terse: terse && !isAnki, sectioned};
}

function shortestRow(rows: ReadonlyArray<readonly string[]>, delimiter: string): number {
  const prose = rows.some((cells) => cells.some((cell) => cell.startsWith(' ')));
  return prose || rows.length < 3
    ? 0
    : Math.min(widthOf(rows, delimiter), ...rows.map((cells) => cells.length));
}

function fixedColumns({kind}: Layout, answerColumn: number = 1): Columns | undefined {
  if (answerColumn > 1) return undefined;
  if (kind === 'course') return {answer: 0, pos: 1, clue: 2};
  return kind === 'plain' ? {answer: 0, clue: 1} : undefined;
}
