import {
  type Block,
  excerpt,
  filledCells,
  followsGap,
  hasClue,
  type Pace,
  type Row,
  sampleOf,
} from '../blocks.ts';
import {isNamedCut, joinProse} from '../cut.ts';
import type {Mark, ReadOptions, Role, TableLayout} from '../layout.ts';
import {placedRows} from '../records.ts';
import type {Doubt} from '../refusal.ts';
import {areAllAnswers, guessColumns} from './columns.ts';
import {guessHeader, type Header, headsLists} from './header.ts';
import {
  isCapitalised,
  isFormField,
  isWordLike,
  most,
  nearlyAll,
  saysHeading,
  share,
  startOf,
  wordCount,
} from './looks.ts';
import type {Marks} from './pairing.ts';
import {difference, headingLook, remarkTest, titlesIn} from './rows.ts';

export type Guessing = {readonly options: ReadOptions; readonly doubts: Doubt[]; readonly pace: Pace};

/** What is settled for a whole block, before the tables in it are looked at. */
export type Cutting = Pick<TableLayout, 'markers' | 'separator' | 'pairing' | 'names'> & {
  readonly block: Block;
  readonly marks: Marks;
  readonly hasLists?: boolean;
  /** Its rows are known to be entries, with no header, title or remark among them. */
  readonly isPlain?: boolean;
};

const maxColumns: number = 1000;
const clipped = (row: Row): Row => ({
  ...row,
  cells: row.cells.slice(0, maxColumns).map((cell) => cell.slice(0, 300)),
});

/** Marks the titles, headings and remarks among a table's rows. */
function markRows(
  rows: readonly Row[],
  header: Header | undefined,
  cutting: Cutting,
  guessing: Guessing,
): void {
  const {marks, separator} = cutting;
  const open = (): Row[] => rows.filter(({line}) => !marks[line]);
  const mark = (row: Row, as: Mark | undefined): void => {
    if (as !== undefined) marks[row.line] ??= as;
  };
  for (const row of header ? rows.filter(({line}) => line <= header.row.line) : []) {
    const heads = !hasClue(row) && (saysHeading(startOf(row)) || row.line === (header?.row.line ?? 0) - 1);
    mark(row, row.line === header?.row.line ? 'header' : heads ? 'heading' : 'title');
  }
  const body = open();
  const looksLikeHeading = headingLook(body);
  // Where a colon starts the clue, "owl:" is a word whose clue was left out.
  const isWord = (text: string): boolean => separator === 'colon' && /^\p{Ll}[^:]*:$/u.test(text);
  for (const [index, row] of body.entries()) {
    guessing.pace();
    const text = startOf(row);
    if (header?.row.cells.every((name, column) => name === row.cells[column])) mark(row, 'header');
    else if (isFormField(text)) mark(row, 'formField');
    else if (saysHeading(text) && !isWord(text)) mark(row, 'heading');
    else if (looksLikeHeading(index)) {
      mark(row, 'heading');
      guessing.doubts.push(['heading', row.line, excerpt(text)]);
    } else mark(row, row.fault);
  }
  const top = header || guessing.options.header === false ? [] : sampleOf(open());
  const isFirst = !rows.some(({line}) => marks[line] === 'heading' && line < (top[0]?.line ?? 0));
  for (const [index, as] of (isFirst ? titlesIn(top) : []).entries()) mark(top[index] as Row, as);
  const remarkIn = remarkTest(sampleOf(open()));
  let before: Row | undefined;
  for (const row of rows) {
    if (marks[row.line] === 'heading') before = undefined;
    if (!marks[row.line]) mark(row, remarkIn(row, before));
    if (!marks[row.line]) before = row;
  }
}

/** Doubts about rows that are played: the ends of the list, and what may be a separator that was not used. */
function doubtsAbout(body: readonly Row[], hasHeader: boolean, {separator}: Cutting): Doubt[] {
  const sample = sampleOf(body);
  const [first, second, last] = [body[0], body[1], body.at(-1)];
  if (!first || !second || !last) return [];
  const inner = sample.slice(1, sample.length > 4 ? -1 : undefined);
  const hasGaps = inner.some((row, index) => index > 0 && row !== last && followsGap(row, inner[index - 1]));
  const isOdd = (row: Row, isApart: boolean): boolean => {
    const others = sample.length > 4 ? inner : sample.filter((other) => other !== row);
    return (
      others.length > 1 &&
      ((isApart && !hasGaps && !row.marker) || (others.length > 2 && !!difference(row, others)))
    );
  };
  const isName = (cell: string): boolean => isCapitalised(cell) && isWordLike(cell);
  const mayBeHeader = !isNamedCut(separator) && hasClue(first) && filledCells(first).every(isName);
  const gapped =
    body.length > 4 &&
    nearlyAll(sample, (row, index) => followsGap(row, sample[index - 1]) === (index % 2 === 0));
  const signs = separator === 'none' ? [/[,;:|=] ?\S| [-–—] /, /\p{L}[-/.]\s?\p{L}/u] : [];
  const signed = signs.flatMap((sign, index) => {
    const rows = sample.filter((row) => sign.test(startOf(row)));
    return rows.length > (index * sample.length) / 2 ? rows : [];
  });
  const lacksClue = most(sample, hasClue)
    ? sample.filter((row) => row.cells.length === 1 && /^\p{Ll}\S* /u.test(startOf(row)))
    : [];
  const about = (
    key: 'mayBeHeader' | 'oddRow' | 'keptWhole' | 'someCut',
    row: Row | false | undefined,
  ): Doubt[] => (row ? [[key, row.line, excerpt(startOf(row))]] : []);
  return [
    ...about(
      mayBeHeader ? 'mayBeHeader' : 'oddRow',
      !hasHeader && (mayBeHeader || isOdd(first, followsGap(second, first))) && first,
    ),
    ...about('oddRow', isOdd(last, followsGap(last, body.at(-2))) && last),
    ...about('keptWhole', signed[0]),
    ...about(
      'keptWhole',
      lacksClue.find((row) => wordCount(startOf(row)) > 1),
    ),
    ...about('someCut', isNamedCut(separator) && share(sample, hasClue) < 0.5 && sample.find(hasClue)),
    ...(gapped && !sample.some(hasClue) ? [['pairs'] as Doubt] : []),
  ];
}

/** How many columns a table has, when its clues may hold a comma without quotes. */
function widthOf(rows: readonly (readonly string[])[], separator: string, named: number): number {
  const split = rows.filter(({length}) => length > 1);
  if (!/^[,;]$/.test(separator) || split.length === 0)
    return Math.max(1, named, ...rows.map(({length}) => length));
  const joined = split.map((cells) => joinProse(cells, separator).length);
  // Where every separator has a space after it, only the shortest row shows the width.
  const isTyped = most(joined, (width) => width === 1);
  if (named === 0 && !isTyped) return Math.max(...joined);
  return Math.max(named, Math.min(...(isTyped ? split.map(({length}) => length) : joined)));
}

/** Settles the header, the rows and the columns of one table, whose rows are cut already. */
export function guessTable(
  rows: readonly Row[],
  cutting: Cutting,
  guessing: Guessing,
): Omit<TableLayout, 'block' | 'group'> {
  const {options, doubts} = guessing;
  const {block, marks, markers, separator, pairing, isPlain} = cutting;
  const open = (): Row[] => rows.filter(({line}) => !marks[line]);
  const isLine = isNamedCut(separator) && separator !== 'gaps';
  const mayHaveHeader =
    options.header ||
    (!isPlain && !cutting.hasLists) ||
    (options.onePerLine && !isLine && block.kind === 'cells');
  let header = mayHaveHeader ? guessHeader(sampleOf(open()).map(clipped), options.header) : undefined;
  // A dictionary may well begin by defining "word".
  if (separator === 'dictionary' && !/^word\s+pos/i.test(header?.row.text ?? '')) header = undefined;
  if (options.onePerLine && !header?.isSure) header = undefined;
  if (!isPlain) markRows(rows, header, cutting, guessing);

  const sample = sampleOf(open().filter(({line}) => line !== header?.row.line)).map(clipped);
  const isFree =
    options.answerColumn === undefined && options.clueColumn === undefined && block.kind !== 'records';
  const areLists = header && headsLists(header.row);
  const isGrid =
    isFree &&
    pairing === 'none' &&
    !isLine &&
    (options.onePerLine ? !header : areAllAnswers(sample, header?.row.cells ?? []));
  const [first] = sample;
  // Over lists side by side in a spreadsheet, the first row names them.
  const isHeaded =
    isGrid &&
    !isPlain &&
    first &&
    sample.length > 1 &&
    filledCells(first).every(isCapitalised) &&
    !first.text?.includes(', ');
  if (isHeaded && options.header === undefined) header ??= {row: first, isSure: false};
  if (header) marks[header.row.line] = 'header';
  if (header && !header.isSure) doubts.push(['header', header.row.line, excerpt(startOf(header.row))]);

  const names = (block.names ?? header?.row.cells ?? cutting.names).map((name) => excerpt(name, 60));
  const lines = [rows[0]?.line ?? 0, rows.at(-1)?.line ?? 0] as const;
  const own = Object.fromEntries(rows.flatMap(({line}) => (marks[line] ? [[line, marks[line]]] : [])));
  const layout = {
    sheet: block.sheet,
    lines,
    markers,
    separator,
    pairing,
    header: header?.row.line ?? null,
    names,
    rows: own,
  };
  const isVerbatim = options.onePerLine === true && isLine;
  if (isFree && (isGrid || areLists || cutting.hasLists)) {
    const length = Math.max(2, names.length, ...sample.map(({cells}) => cells.length));
    if (!areLists && !options.onePerLine) doubts.push(['allAnswers']);
    const columns = Array.from(
      {length: Math.min(length, 50)},
      (_, index): Role => (separator === 'list' && index === 0 ? 'subject' : 'answer'),
    );
    return {...layout, columns, isVerbatim};
  }

  const joined: Array<readonly string[]> = [];
  // With two columns of answers, no row is fitted to a width.
  for (const {row, cells, mark, follows} of placedRows(block, {...layout, columns: ['answer', 'answer']})) {
    if (
      !mark &&
      !follows &&
      !row.entry &&
      joined.push(clipped({line: 0, cells: Array.from(cells, (cell) => cell ?? '')}).cells) === 1000
    )
      break;
  }
  const width = widthOf(joined, separator, names.length);
  const fitted = joined.map((cells) =>
    cells.length > width && /^[,;]$/.test(separator)
      ? [...cells.slice(0, width - 1), cells.slice(width - 1).join()]
      : cells,
  );
  const isWordFirst = isLine || block.kind === 'records' || pairing !== 'none';
  const guessed = guessColumns(
    {rows: fitted, names, width, isWordFirst, keyColumn: block.keyColumn},
    options,
  );
  const isKnown = block.columns && options.answerColumn === undefined && options.clueColumn === undefined;
  if (!isKnown) doubts.push(...guessed.doubts);
  if (!isPlain) doubts.push(...doubtsAbout(open(), header !== undefined, cutting));
  return {...layout, columns: (isKnown && block.columns) || guessed.columns, isVerbatim};
}
