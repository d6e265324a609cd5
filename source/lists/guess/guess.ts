import {type Block, type Contents, excerpt, filledCells, type Row, sampleOf, textOf} from '../blocks.ts';
import {ownColumns} from '../clean-csv.ts';
import {namesAnswers} from '../column-names.ts';
import {cutRow, delimiters, labelled, markerPattern, unmarked} from '../cut.ts';
import {type Mark, type ReadOptions, rowKey, type TableLayout} from '../layout.ts';
import {ListError} from '../refusal.ts';
import {splitAtHeaders} from './header.ts';
import {saysHeading, startOf} from './looks.ts';
import {guessLabels, type Marks, markDefinitions, markLongClues} from './pairing.ts';
import {markAsides, markProse, type Part} from './prose.ts';
import {type Found, guessMarkers, guessSeparator} from './separator.ts';
import {type Cutting, type Guessing, guessTable} from './table.ts';

type Table = Omit<TableLayout, 'block' | 'group'>;
type Prepared = Part &
  Pick<Cutting, 'markers'> & {readonly isText: boolean; found?: Found; labels?: string[]};

// "#1 cat" is a numbered word and "#,Word" a header.
const comment: RegExp = /^ *(?:#(?!\d+[.):]?\s| ?[,;\t|] ?\S)|\/\/|```)/;
const typedNames: ReadonlyMap<string, string> = new Map(
  Object.entries({tab: '\t', '\\t': '\t', comma: ',', semicolon: ';', pipe: '|', space: ' '}),
);

/** What the format, or the user's count of rows to skip, says of a row. */
function givenMark(row: Row, isTyped: boolean, {skipRows = 0}: ReadOptions): Mark | undefined {
  const text = startOf(row);
  if (row.line <= skipRows) return 'leftOut';
  // The letters of an index are no subjects.
  if (row.heading) return /^\W*\p{L}(?:\W+\p{L})?\W*$|^\P{L}{0,3}$/u.test(text) ? 'title' : 'heading';
  // "#hashtag" and "# key,a sign" may be meant as entries.
  if (isTyped && comment.test(text))
    return /^#(?:[^\s#]|.*(?:\t|[,;|]\S))/.test(text) ? 'likeComment' : 'comment';
  return row.fault ?? (/\p{L}/u.test(text) || /\p{L}/u.test(textOf(row)) ? undefined : 'blank');
}

/** A sheet with one column may hold typed lines, such as "1. cat - a pet". Under a column's name, cells stay whole. */
function holdsLines({kind, rows}: Block, {answerColumn = 1, header, separator}: ReadOptions): boolean {
  if (kind !== 'cells') return kind === 'lines';
  const column = rows[0]?.cells.findIndex((cell) => cell.trim() !== '') ?? 0;
  const isOneColumn = rows.every((row) => row.cells[column]?.trim() && filledCells(row).length === 1);
  const isNamed = header || (/^\S+$/.test(startOf(rows[0] as Row)) && namesAnswers(startOf(rows[0] as Row)));
  return isOneColumn && (separator !== undefined || (answerColumn === 1 && !isNamed));
}

function prepare(block: Block, {format}: Contents, {options, doubts, pace}: Guessing): Prepared {
  const marks: Marks = {};
  for (const row of block.rows) {
    pace();
    const mark = givenMark(row, format === 'text' && block.kind === 'lines', options);
    if (mark) marks[row.line] = mark;
  }
  const isText = holdsLines(block, options);
  const markers = isText
    ? guessMarkers(block.rows.filter(({line}) => !marks[line] || marks[line] === 'heading'))
    : [];
  const pattern = markerPattern(markers);
  const rows = isText ? block.rows.map((row) => unmarked(row, pattern)) : block.rows;
  const part: Prepared = {block, rows, marks, markers, isText};
  const said = options.onePerLine
    ? 'none'
    : (options.separator ?? (options.clueBelow ? 'none' : block.separator));
  if (said !== undefined) part.found = {separator: typedNames.get(said) ?? said, isSure: true};
  if (!isText || part.found) return part;

  const open = rows.filter(({line}) => !marks[line]);
  part.labels = guessLabels(open);
  if (part.labels) return part;
  const {separator, isSure} = guessSeparator(open, block.kind === 'lines');
  const inLists = rows.filter(({line}) => !marks[line] || marks[line] === 'heading');
  const hasCluesBelow = /^(?:\t|tabs)$/.test(separator)
    ? markLongClues(open, marks)
    : !isSure && options.clueBelow === undefined && markDefinitions(inLists, marks);
  const below = hasCluesBelow && rows.find(({line}) => marks[line] === 'below');
  if (below) doubts.push(['clueBelow', below.line, excerpt(startOf(below))]);
  return part;
}

/** The game's own files leave nothing to guess. */
function ownTable({sheet, rows}: Block, {options, doubts}: Guessing): Table | undefined {
  const [first] = rows as [Row];
  const columns = ownColumns(first.cells);
  const {answerColumn = 1, clueColumn, header, skipRows} = options;
  if (!columns || answerColumn > 1 || clueColumn !== undefined || header === false) return undefined;
  if (columns[0] !== 'answer') doubts.push(['report']);
  const marks = rows.flatMap(({line}) =>
    line === first.line || line <= (skipRows ?? 0)
      ? [[line, line === first.line ? 'header' : 'leftOut']]
      : [],
  );
  const lines = [first.line, rows.at(-1)?.line ?? 0] as const;
  const cutting = {markers: [], separator: 'cells', pairing: 'none'} as const;
  return {
    sheet,
    lines,
    ...cutting,
    header: first.line,
    names: first.cells,
    rows: Object.fromEntries(marks),
    columns,
    isVerbatim: true,
  };
}

function tablesIn(part: Prepared, guessing: Guessing): Table[] {
  const {block, marks, markers, labels} = part;
  const {options, pace} = guessing;
  const open = part.rows.filter(({line}) => !marks[line]);
  let found: Found = {separator: part.isText ? 'none' : 'cells'};
  if (part.isText && !labels) found = part.found ?? guessSeparator(open, block.kind === 'lines');
  // A user who names a later column knows that there are columns.
  if (
    found.separator === 'none' &&
    !part.found &&
    !labels &&
    Math.max(options.answerColumn ?? 0, options.clueColumn ?? 0) > 1
  )
    found = {
      separator:
        delimiters.find((mark) => sampleOf(open).some((row) => textOf(row).includes(mark))) ?? 'none',
    };
  for (const row of labels ? open : []) {
    if (!labels?.includes(labelled(startOf(row))[0]))
      marks[row.line] = saysHeading(startOf(row)) ? 'heading' : 'prose';
  }
  const pairing = labels ? 'labels' : options.clueBelow ? 'clueBelow' : 'none';
  const isPlain = block.kind === 'records' || labels !== undefined || options.onePerLine;
  const names = labels ?? (found.separator === 'dictionary' ? ['Word', 'Pos', 'Definition'] : []);
  const cutting: Cutting = {...found, block, marks, markers, pairing, names, isPlain};
  const rows = part.rows.map((row) => {
    pace();
    return marks[row.line] ? row : cutRow(row, found.separator);
  });
  const isGrid =
    !isPlain &&
    options.header !== false &&
    (found.separator === 'cells' || delimiters.includes(found.separator));
  return (isGrid ? splitAtHeaders(rows) : [rows]).map((table) => guessTable(table, cutting, guessing));
}

/** Excel turns "wahr" and "true" alike into a truth value, and keeps no trace of which was typed. */
function withTruths(table: Table, {rows}: Block): Table {
  const column = table.columns.indexOf('answer');
  const truths = rows.filter(({truths, line}) => truths?.includes(column) && !table.rows[line]);
  const isEnglish =
    /^$|word|answer|english|term\b|spelling|vocab|front/i.test(table.names[column] ?? '') &&
    !sampleOf(rows).some(({cells}) => /[^\P{L}a-z]/iu.test(cells[column] ?? ''));
  if (truths.length === 0 || isEnglish) return table;
  return {...table, rows: {...Object.fromEntries(truths.map(({line}) => [line, 'truth'])), ...table.rows}};
}

/** Lays the preview's edits over the tables, numbering those with the same columns alike. */
function edited(tables: ReadonlyArray<Table & {block: number}>, options: ReadOptions): TableLayout[] {
  const groups = new Map<string, number>();
  const edits = Object.entries(options.rows ?? {});
  return tables.map((table) => {
    const group = groups.get(table.columns.join()) ?? groups.size;
    groups.set(table.columns.join(), group);
    const rows = {...table.rows};
    for (const [key, isPlayed] of edits) {
      const line = Number(key.slice(key.lastIndexOf(':') + 1));
      if (key !== rowKey(table.sheet, line) || line < table.lines[0] || line > table.lines[1]) continue;
      if (isPlayed) delete rows[line];
      else rows[line] = 'leftOut';
    }
    return {...table, rows, columns: options.columns?.[group] ?? table.columns, group};
  });
}

/** The one guess: how each table of a file is to be read, given what the user has said. */
export function guessLayout(contents: Contents, guessing: Guessing): TableLayout[] {
  const {options} = guessing;
  const own = contents.blocks.map((block) => ownTable(block, guessing));
  const parts = contents.blocks.map((block, index) =>
    own[index] ? undefined : prepare(block, contents, guessing),
  );
  const others = parts.filter((part) => part !== undefined);
  markAsides(others);
  if (/word|markdown/.test(contents.format) && !options.onePerLine) markProse(others);
  const tables = parts.flatMap((part, block) =>
    (part
      ? tablesIn(part, guessing).map((table) => withTruths(table, part.block))
      : [own[block] as Table]
    ).map((table) => ({block, ...table})),
  );
  const asked = Math.max(options.answerColumn ?? 0, options.clueColumn ?? 0);
  const width = Math.max(1, ...sampleOf(tables).map(({columns}) => columns.length));
  if (asked > width) throw new ListError('columnOutOfRange', width, asked);
  return edited(tables, options);
}
