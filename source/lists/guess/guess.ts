import {type Block, type Contents, type Context, filledCells, type Row, sampleOf, textOf} from '../blocks.ts';
import {ownColumns} from '../clean-csv.ts';
import {meaningOf, namesAnswers} from '../column-names.ts';
import {cutRow, delimiters, isNamedCut, labelled, markerPattern, unmarked} from '../cut.ts';
import {type Mark, type ReadOptions, rowKey, type TableLayout} from '../layout.ts';
import {type Doubt, ListError} from '../refusal.ts';
import {isSureHeader, splitAtHeaders} from './header.ts';
import {isAside, type Line, lineOf, unmarkedIn} from './looks.ts';
import {guessLabels, markDefinitions, markLongClues, markProse} from './rows.ts';
import {guessMarkers, guessSeparator} from './separator.ts';
import {type Cutting, guessTable} from './table.ts';

type Part = {
  readonly block: Block;
  readonly lines: Line[];
  readonly markers: string[];
  readonly isText: boolean;
};
type Table = Omit<TableLayout, 'block' | 'group'> & {readonly doubts: readonly Doubt[]};

// "#1 cat" is a numbered word and "#,Word" a header.
const comment: RegExp = /^(?:#(?!\d+[.):]?\s| ?[,;\t|] ?\S)|\/\/|```)/;
const separators: Readonly<Record<string, string>> = {
  tab: '\t',
  '\\t': '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  space: ' ',
};

/** What the format, or the user's count of rows to skip, says of a row. */
function givenMark(row: Row, hasComments: boolean, {skipRows = 0}: ReadOptions): Mark | undefined {
  const text = textOf(row).trimStart();
  if (row.line <= skipRows) return 'leftOut';
  // The letters of an index are no subjects.
  if (row.heading)
    return /^\W*\p{L}(?:\W+\p{L})?\W*$|^\P{L}{0,3}$/u.test(text.slice(0, 99)) ? 'title' : 'heading';
  // "#hashtag" and "# key,a sign" may be meant as entries, and "# clue;word" as a header.
  if (hasComments && comment.test(text) && !delimiters.some((mark) => isSureHeader(cutRow(row, mark))))
    return /^#(?:[^\s#]|.*(?:\t|[,;|]\S))/.test(text) ? 'likeComment' : 'comment';
  return row.fault ?? (/\p{L}/u.test(text) ? undefined : 'blank');
}

/** A sheet with one column may hold typed lines, such as "1. cat - a pet". Under a column's name, cells stay whole. */
function holdsText({kind, rows}: Block, {answerColumn = 1, header, separator}: ReadOptions): boolean {
  const column = rows[0]?.cells.findIndex((cell) => cell.trim() !== '') ?? 0;
  const isOneColumn =
    kind === 'cells' && rows.every((row) => row.cells[column] && filledCells(row).length === 1);
  const isNamed = header || namesAnswers(rows[0]?.cells[column]?.replace(' ', ':') ?? '');
  return kind === 'lines' || (isOneColumn && (separator !== undefined || (answerColumn === 1 && !isNamed)));
}

function partOf(block: Block, {format, blocks}: Contents, {options, pace}: Context): Part {
  const isText = holdsText(block, options);
  const markers = isText ? guessMarkers(sampleOf(block.rows).map((row) => lineOf(row))) : [];
  const pattern = markerPattern(markers);
  // A sheet of instructions, or a table of totals or marks, is about the list.
  const names = block.kind === 'cells' ? filledCells(block.rows[0] as Row) : [];
  const areRecords =
    names.length > 1 && names.every((name) => !/\d/.test(name) && meaningOf(name) === 'other');
  const isAbout = blocks.length > 1 && (areRecords || isAside(block.sheet ?? ''));
  const lines = block.rows.map((found) => {
    pace();
    const row = found.cells.length > 50 ? {...found, cells: found.cells.slice(0, 50)} : found;
    return lineOf(
      unmarked(row, pattern),
      isAbout ? 'aside' : givenMark(row, format === 'text' && isText, options),
    );
  });
  return {block, lines, markers, isText};
}

/** Settles how a block's lines are cut and paired. */
function cuttingOf({block, lines, isText}: Part, options: ReadOptions): Cutting {
  const {onePerLine, clueBelow, answerColumn = 0, clueColumn = 0} = options;
  const said = onePerLine ? 'none' : (options.separator ?? (clueBelow ? 'none' : block.separator));
  const cutting: Cutting = {block, separator: 'cells', pairing: clueBelow ? 'clueBelow' : 'none', names: []};
  if (!isText || said)
    return isText
      ? {...cutting, separator: Object.hasOwn(separators, `${said}`) ? `${separators[`${said}`]}` : `${said}`}
      : cutting;
  const names = guessLabels(unmarkedIn(lines));
  if (names) {
    for (const line of unmarkedIn(lines)) if (!names.includes(labelled(line.start)[0])) line.mark = 'heading';
    return {block, separator: 'none', pairing: 'labels', names};
  }
  let separator = guessSeparator(unmarkedIn(lines), block.kind === 'lines');
  if (/^(?:\t|tabs)$/.test(separator)) markLongClues(unmarkedIn(lines));
  else if (clueBelow === undefined) markDefinitions(lines.filter(({mark}) => !mark || mark === 'heading'));
  if (lines.some(({mark}) => mark === 'below'))
    separator = guessSeparator(unmarkedIn(lines), block.kind === 'lines');
  // A user who names a column knows that there are columns.
  else if (separator === 'none' && answerColumn + clueColumn > 0)
    separator = delimiters.find((mark) => sampleOf(lines).some(({start}) => start.includes(mark))) ?? 'none';
  return {...cutting, separator, names: separator === 'dictionary' ? ['Word', 'Pos', 'Definition'] : []};
}

/** Excel turns "wahr" and "true" alike into a truth value, and keeps no trace of which was typed. */
function markTruths(lines: readonly Line[], column: number, name: string = ''): void {
  const hasAccents = sampleOf(lines).some(({cells}) => /[^\P{L}a-z]/iu.test(cells[column] ?? ''));
  if (!hasAccents && /^$|word|answer|english|term\b|spelling|vocab|front/i.test(name)) return;
  for (const line of lines) if (line.truths?.includes(column)) line.mark ??= 'truth';
}

function tablesIn(part: Part, cutting: Cutting, {options, pace}: Context): Table[] {
  const {block, separator, pairing} = cutting;
  const all = part.lines.map((line) => {
    pace();
    return line.mark ? line : (cutRow(line, separator) as Line);
  });
  const mayHaveSeveral = block.kind !== 'records' && !isNamedCut(separator) && options.header !== false;
  return (mayHaveSeveral ? splitAtHeaders(all) : [all]).map((lines) => {
    const guessed = guessTable(lines, cutting, options);
    const column = guessed.columns.indexOf('answer');
    markTruths(lines, column, guessed.names[column]);
    const rows = Object.fromEntries(lines.flatMap(({line, mark}) => (mark ? [[line, mark]] : [])));
    const range = [lines[0]?.line ?? 0, lines.at(-1)?.line ?? 0] as const;
    const isVerbatim = options.onePerLine === true && part.isText;
    return {
      sheet: block.sheet,
      lines: range,
      markers: part.markers,
      separator,
      pairing,
      ...guessed,
      isVerbatim,
      rows,
    };
  });
}

/** The game's own files leave nothing to guess. */
function ownTable(
  {sheet, rows}: Block,
  {answerColumn = 1, clueColumn, header, skipRows}: ReadOptions,
): Table[] | undefined {
  const {line, cells: names} = rows[0] as Row;
  const columns =
    answerColumn > 1 || clueColumn !== undefined || header === false || skipRows
      ? undefined
      : ownColumns(names);
  const lines = [line, rows.at(-1)?.line ?? line] as const;
  const cutting = {markers: [], separator: 'cells', pairing: 'none', isVerbatim: true} as const;
  const doubts: Doubt[] = columns?.[0] === 'answer' ? [] : [['report']];
  return (
    columns && [{sheet, lines, ...cutting, header: line, names, columns, rows: {[line]: 'header'}, doubts}]
  );
}

/** The one guess: how each table of a file is to be read, with the preview's edits laid over it. */
export function guessLayout(contents: Contents, context: Context): {tables: TableLayout[]; doubts: Doubt[]} {
  const {options} = context;
  const own = contents.blocks.map((block) => ownTable(block, options));
  const parts = contents.blocks.map((block, index) =>
    partOf(own[index] ? {...block, kind: 'records', rows: []} : block, contents, context),
  );
  const cuttings = parts.map((part) => cuttingOf(part, options));
  if (/word|markdown/.test(contents.format) && !options.onePerLine) markProse(parts);
  const groups = new Map<string, number>();
  const allDoubts: Doubt[] = [];
  const tables = parts.flatMap((part, block) =>
    (own[block] ?? tablesIn(part, cuttings[block] as Cutting, context)).map(
      ({doubts, ...table}): TableLayout => {
        const group = groups.get(table.columns.join()) ?? groups.size;
        groups.set(table.columns.join(), group);
        const [rows, columns] = [{...table.rows}, options.columns?.[group]];
        const editOf = (line: unknown): boolean | undefined =>
          options.rows?.[rowKey(table.sheet, Number(line))];
        for (const {line} of options.rows ? (contents.blocks[block]?.rows ?? []) : []) {
          if (editOf(line)) delete rows[line];
          else if (editOf(line) === false) rows[line] = 'leftOut';
        }
        // What the user has looked at and changed is no longer in doubt.
        allDoubts.push(
          ...doubts.filter(([kind, line]) =>
            /Column|allAnswers/.test(kind) ? !columns : editOf(line) === undefined,
          ),
        );
        return {block, ...table, rows, columns: columns ?? table.columns, group};
      },
    ),
  );
  const asked = Math.max(options.answerColumn ?? 0, options.clueColumn ?? 0);
  const width = tables.reduce((widest, {columns}) => Math.max(widest, columns.length), 1);
  if (asked > width) throw new ListError('columnOutOfRange', width, asked);
  return {tables, doubts: allDoubts};
}
