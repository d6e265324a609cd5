import {type Columns, findColumns} from './columns.ts';
import {findHeader, type Header, headsLists} from './header.ts';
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
  /** The titles could hardly be words, so they are reported as a guess and not as skipped. */
  readonly titlesAreClear: boolean;
  readonly isHeading: (row: Row, before: Row | undefined) => boolean;
  /** With none, every cell is an answer. */
  readonly columns?: Columns;
  /** The header names the list in each column. */
  readonly listsInColumns: boolean;
  /** Cells past this many come from a separator inside a clue. */
  readonly width: number;
  /** Most rows are a short answer with more beside it, so a line of prose is not an entry. */
  readonly mostHaveClues: boolean;
  /** Most rows have a bullet or number, so a sentence without one is not an entry. */
  readonly mostAreItems: boolean;
};

// One row may hold a whole list. Its first cells are enough to plan by.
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
  if (table.kind === 'words' || (table.kind === 'records' && !overrule)) return undefined;
  const [first] = sample;
  const isOneColumn = table.kind === 'grid' && sample.every((row) => filledCells(row).length === 1);
  if (isOneColumn && first && overrule !== false && isColumnName(textOf(first)))
    return {index: 0, sure: true};
  const header = findHeader(sample, overrule);
  if (table.names === undefined || header === undefined || overrule) return header;
  // A dictionary may begin by defining "word", so its header must repeat the names that it is known to have.
  const roleOf = (name: string | undefined): string | undefined => headingOf(name ?? '')?.role;
  return roleOf(sample[header.index]?.cells[1]) === roleOf(table.names[1]) ? header : undefined;
}

/** A first line with a blank line below it, in a list that has no other. */
function firstStandsApart(sample: readonly Row[]): boolean {
  return sample.length > 2 && sample.findLastIndex((row, index) => followsGap(row, sample[index - 1])) === 1;
}

export function planOf(table: Table, context: Context): Plan {
  const {options, say, log} = context;
  const {kind, looseSeparator, inDocument = false} = table;
  const sample = sampleOf(table.rows).map(clip);
  const header = headerOf(table, sample, options.header);
  const headerRow = header && sample[header.index];
  const names = table.names ?? headerRow?.cells;
  let start = header ? header.index + 1 : 0;
  const isHeading = headingTest(table, sample.slice(start));
  const headings = new Set(sample.filter((row, index) => isHeading(row, sample[index - 1])));
  if (!header && kind !== 'records' && options.header !== false) {
    start = countTitles(sample, (row) => headings.has(row), inDocument);
    if (start === 0 && !headings.has(sample[0] as Row) && firstStandsApart(sample))
      log.guess(say.guess.titlePlayed, sample[0]?.line);
  }
  const body = sample.slice(start).filter((row) => !headings.has(row) && !isFormField(textOf(row)));
  const width = widthOf(body, looseSeparator, names?.length);
  const cells = body
    .filter(({entry}) => !entry)
    .map((row) => mend(row.cells, width, looseSeparator, true) ?? row.cells);

  const isFreeGrid = kind === 'grid' && options.answerColumn === undefined;
  const listsInColumns =
    isFreeGrid && !options.onePerLine && !!headerRow && namesLists(headerRow, body, context);
  const eachHeaded = headings.size > 1 && headings.size >= body.length;
  const areAllAnswers = (): boolean =>
    options.onePerLine
      ? !header?.sure || headsLists(headerRow as Row)
      : !names && isWordGrid(body, table, eachHeaded, context);
  const spreads = listsInColumns || kind === 'words' || (isFreeGrid && areAllAnswers());
  if (listsInColumns && header?.sure) log.note(say.listsInColumns);
  else if (listsInColumns) log.guess(say.listsInColumns);
  else if (spreads && !options.onePerLine) log.guess(say.guess.severalOnALine);
  const columns = spreads ? undefined : findColumns(cells, names, kind !== 'grid', context);

  const hasClues = most(body, hasClue);
  const answers = cells.filter((row) => row.length > 1).map((row) => row[columns?.answer ?? 0] ?? '');
  const mostHaveClues = hasClues && nearlyAll(answers, (answer) => wordCount(answer) <= 2);
  const isSetApart = followsGap(sample[start] ?? {line: 0}, sample[start - 1]);
  const mostAreItems = most(body, ({isItem}) => isItem === true);
  const hasNamedTitle = sample.slice(0, start).map(textOf).some(isTitleLike);
  const titlesAreClear = hasClues || mostAreItems || (isSetApart && hasNamedTitle);
  return {
    header,
    names,
    start,
    titlesAreClear,
    isHeading,
    columns,
    listsInColumns,
    width,
    mostHaveClues,
    mostAreItems,
  };
}
