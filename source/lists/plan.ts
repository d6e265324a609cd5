import {type Columns, findColumns} from './columns.ts';
import {findHeader, type Header} from './header.ts';
import {mend, widthOf} from './overflow.ts';
import {
  type Context,
  filledCells,
  followsGap,
  hasClue,
  most,
  nearlyAll,
  type Row,
  sampleOf,
  type Table,
  textOf,
  wordCount,
} from './rows.ts';
import {isWordGrid, namesLists} from './spread.ts';
import {
  countTitles,
  isColumnName,
  isFormField,
  isHeadingText,
  isTitleLike,
  styledHeadings,
} from './titles.ts';
import {headingOf} from './vocabulary.ts';

/** Everything that the first rows of a table settle about how to read them all. */
export type Plan = {
  readonly header?: Header;
  readonly names?: readonly string[];
  /** How many rows come before the entries, as titles or the header. */
  readonly start: number;
  /** They could hardly be words: they lack the clues that the rest have, or a blank line sets off their name. */
  readonly titlesAreClear: boolean;
  readonly isHeading: (row: Row, before: Row | undefined) => boolean;
  /** One set of columns for each entry in a row. With none, every cell is an answer. */
  readonly columns: readonly Columns[];
  /** The header names the list in each column. */
  readonly listsInColumns: boolean;
  /** Cells past this many come from a separator inside a clue. */
  readonly width: number;
  /** Most rows are a short answer with more beside it, so a line of prose is not an entry. */
  readonly mostHaveClues: boolean;
};

// A row may be a whole list, of which a few cells show enough.
const clip = (row: Row): Row =>
  row.cells.length <= 50 && row.cells.every((cell) => cell.length <= 300)
    ? row
    : {
        ...row,
        text: row.text?.slice(0, 500),
        cells: row.cells.slice(0, 50).map((cell) => cell.slice(0, 300)),
      };

function headingTest({kind}: Table, sample: readonly Row[]): Plan['isHeading'] {
  if (kind === 'records') return (row) => row.heading === true;
  const isStyled = styledHeadings(sample);
  // Where a colon starts the clue, "owl:" is a word whose clue was left out.
  const colonCuts = kind === 'lines' && most(sample, (row) => /: ?\S/.test(textOf(row)));
  return (row, before) => {
    const text = textOf(row);
    if (row.heading || isStyled(row, before)) return true;
    return isHeadingText(text) && !(colonCuts && /^\p{Ll}[^:]*:\s*$/u.test(text));
  };
}

function headerOf(table: Table, sample: readonly Row[], overrule: boolean | undefined): Header | undefined {
  if (table.kind === 'records' && !overrule) return undefined;
  const [first] = sample;
  const isOneColumn = table.kind === 'grid' && sample.every((row) => filledCells(row).length === 1);
  if (isOneColumn && first && overrule !== false && isColumnName(textOf(first)))
    return {index: 0, sure: true};
  const header = findHeader(sample, overrule);
  if (table.names === undefined || header === undefined || overrule) return header;
  // A dictionary may well begin by defining "word" or "name", so only its own names can head it.
  const roleOf = (name: string | undefined): string | undefined => headingOf(name ?? '')?.role;
  return roleOf(sample[header.index]?.cells[1]) === roleOf(table.names[1]) ? header : undefined;
}

export function planOf(table: Table, context: Context): Plan {
  const {options, say, log} = context;
  const {kind, looseSeparator} = table;
  const sample = sampleOf(table.rows).map(clip);
  const header = headerOf(table, sample, options.header);
  const headerRow = header && sample[header.index];
  const names = table.names ?? headerRow?.cells;
  const isHeading = headingTest(table, sample.slice(header ? header.index + 1 : 0));
  const headings = new Set(sample.filter((row, index) => isHeading(row, sample[index - 1])));
  const untitled = kind === 'records' || options.header === false;
  const start = header
    ? header.index + 1
    : untitled
      ? 0
      : countTitles(sample, (row) => headings.has(row), table.inDocument === true);
  const body = sample.slice(start).filter((row) => !headings.has(row) && !isFormField(textOf(row)));
  const width = widthOf(body, looseSeparator, names?.length);
  const cells = body
    .filter(({entry}) => !entry)
    .map((row) => mend(row.cells, width, looseSeparator, true) ?? row.cells);

  const maySpread = options.answerColumn === undefined && !options.onePerLine;
  const inGrid = maySpread && kind === 'grid';
  const listsInColumns = inGrid && headerRow !== undefined && namesLists(headerRow, body, context);
  const eachHeaded = headings.size > 1 && headings.size >= body.length;
  const columnsOf = (): Columns[] => {
    if (listsInColumns || (maySpread && kind === 'words')) return [];
    if (options.onePerLine && table.inDocument && kind === 'grid' && !names && !options.answerColumn)
      return [];
    if (inGrid && !names && isWordGrid(body, table, eachHeaded, context)) return [];
    return findColumns(cells, names, kind !== 'grid', context);
  };
  const columns = columnsOf();
  if (columns.length === 0 && body.length > 0) {
    if (listsInColumns && header?.sure) log.note(say.listsInColumns);
    else log.guess(listsInColumns ? say.listsInColumns : say.guess.severalOnALine);
  }
  const standsApart = (row: Row, index: number): boolean => index > 0 && followsGap(row, sample[index - 1]);
  if (
    start === 0 &&
    !untitled &&
    !headings.has(sample[0] as Row) &&
    sample.findLastIndex(standsApart) === 1 &&
    sample.length > 2
  )
    log.guess(say.guess.titlePlayed, sample[0]?.line);
  return {
    header,
    names,
    start,
    titlesAreClear:
      most(body, hasClue) ||
      (followsGap(sample[start] ?? {line: 0}, sample[start - 1]) &&
        sample.slice(0, start).map(textOf).some(isTitleLike)),
    isHeading,
    columns,
    listsInColumns,
    width,
    mostHaveClues:
      kind !== 'records' &&
      most(body, hasClue) &&
      nearlyAll(
        cells.filter((row) => row.length > 1),
        (row) => wordCount(row[columns[0]?.answer ?? 0] ?? '') <= 2,
      ),
  };
}
