import {type Columns, findColumns} from './columns.ts';
import {countTitles, standsOut} from './edges.ts';
import {type Header, headerOf, mayBeHeader} from './header.ts';
import {type HeadingTest, headingTest} from './headings.ts';
import {mend, widthOf} from './overflow.ts';
import {type Context, followsGap, type Row, sampleOf, type Table, textOf} from './rows.ts';
import {isWordGrid, namesLists} from './spread.ts';
import {isFormField} from './titles.ts';

/** Everything that the first rows of a table settle about how to read them all. */
export type Plan = {
  readonly header?: Header;
  readonly names?: readonly string[];
  /** How many rows come before the entries, as titles or the header. */
  readonly start: number;
  /** The first rows that hold entries. */
  readonly body: readonly Row[];
  readonly isHeading: HeadingTest;
  /** With none, every cell is an answer, and any names are those of a list in each column. */
  readonly columns?: Columns;
  /** Cells past this many come from a separator inside a clue. */
  readonly width: number;
};

// One row may hold a whole list. Its first cells are enough to plan by.
function clip(row: Row): Row {
  const cells = row.cells.slice(0, 50).map((cell) => cell.slice(0, 300));
  return {...row, text: row.text?.slice(0, 500), cells};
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
  const mayHaveTitles = !header && kind !== 'records' && options.header !== false;
  if (mayHaveTitles) start = countTitles(sample, (row) => headings.has(row), inDocument);
  const body = sample.slice(start).filter((row) => !headings.has(row) && !isFormField(textOf(row)));
  const width = widthOf(body, looseSeparator, names?.length);
  const plan = {header, names, start, body, isHeading, width};

  const isFreeGrid = kind === 'grid' && options.answerColumn === undefined;
  if (isFreeGrid && headerRow && namesLists(headerRow, options.onePerLine ? [] : body, context)) {
    log[header?.sure ? 'note' : 'guess'](say.listsInColumns);
    return plan;
  }
  if (isFreeGrid && options.onePerLine && !header?.sure) return {...plan, names: undefined};
  const eachHeaded = headings.size > 1 && headings.size >= body.length;
  if (kind === 'words' || (isFreeGrid && !names && isWordGrid(body, table, eachHeaded, context))) {
    log.guess(say.guess.severalOnALine);
    return plan;
  }

  const [first, ...below] = mayHaveTitles ? body : [];
  if (first && kind === 'grid' && mayBeHeader(first, below)) log.note(say.headerPlayed, first.line);
  else if (first && first === sample[0] && standsOut(first, followsGap(sample[1] ?? first, first), body))
    log.guess(say.guess.oddLine, first.line);
  const cells = body
    .filter(({entry}) => !entry)
    .map((row) => mend(row.cells, width, looseSeparator, true) ?? row.cells);
  return {...plan, columns: findColumns(cells, names, kind !== 'grid', context)};
}
