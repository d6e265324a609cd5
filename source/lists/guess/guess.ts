import {
  type Block,
  excerpt,
  type Format,
  filledCells,
  hasClue,
  type Row,
  sampleOf,
  textOf,
} from '../blocks.ts';
import {cutRow, delimiters, isLoose, isNamedCut, markerPattern, unmarked} from '../cut.ts';
import {type Mark, type ReadOptions, type Role, rowKey, type TableLayout, withRole} from '../layout.ts';
import {meaningOf, nameIn} from '../names.ts';
import {type Doubt, ListError} from '../refusal.ts';
import {areAllAnswers, guessColumns, profilesOf} from './columns.ts';
import {guessHeader, headsLists, isSureHeader, splitAtHeaders} from './header.ts';
import {doubt, type Line, lineOf, type Table, unmarkedIn} from './lines.ts';
import {aside, columnName, isCapitalised, isWordLike} from './looks.ts';
import {doubtRows, markProse, markRows} from './rows.ts';
import {guessCutting, guessMarkers} from './separator.ts';

type Guess = [tables: TableLayout[], doubts: Doubt[]];

// "#1 cat" is a numbered word and "#,Word" a header.
const comment: RegExp = /^(?:#(?!\d+[.):]?\s| ?[,;\t|] ?\S)|\/\/|```)/;
/** What a heading, a header, a remark, a comment, an open quote or a truth value has, and most entries lack. */
const unusual: RegExp = /^(?:\P{L}|\p{L}+ \d|(?:[Ww]ord|[Tt]erm)\b|[^:"_©]*[:"_©]|(?:.*\t)?(?:TRUE|FALSE))/u;

/** What the format, or the user's count of rows to skip, says of a row. */
function givenMark(line: Line, hasComments: boolean, {skipRows = 0}: ReadOptions): Mark | undefined {
  const {start} = line;
  if (line.line <= skipRows) return 'leftOut';
  // The letters of an index are no subjects.
  if (line.heading) return /^\W*\p{L}(?:\W+\p{L})?\W*$|^\P{L}{0,3}$/u.test(start) ? 'title' : 'heading';
  // "#hashtag" and "# key,a sign" may be meant as entries, and "# clue;word" as a header.
  if (hasComments && comment.test(start) && !delimiters.some((mark) => isSureHeader(cutRow(line, mark))))
    return /^#(?:[^\s#]|.*(?:\t|[,;|]\S))/.test(start) ? 'likeComment' : 'comment';
  return line.fault ?? (/\p{L}/u.test(textOf(line)) ? undefined : 'blank');
}

/** A sheet with one column may hold typed lines, such as "1. cat - a pet". Under a column's name, cells stay whole. */
function holdsText({kind, rows}: Block, {answerColumn = 1, header, separator}: ReadOptions): boolean {
  const column = rows[0]?.cells.findIndex((cell) => cell.trim() !== '') ?? 0;
  const isNamed = header || answerColumn > 1 || columnName.test(`${rows[0]?.cells[column]?.trim()}`);
  if (kind !== 'cells') return kind === 'lines';
  return (separator !== undefined || !isNamed) && rows.every((row) => row.cells[column] && !hasClue(row));
}

/** A sheet of instructions, or a table of totals or marks. */
function isAboutTheList({kind, rows: [first], sheet = ''}: Block): boolean {
  const names = first && kind === 'cells' && hasClue(first) ? filledCells(first) : [''];
  return aside.test(sheet) || names.every((name) => !/\d/.test(name) && meaningOf(name) === 'other');
}

/** If a long list starts with nothing but entries, the usual rows after those need no judging, which spares memory. */
function plainRowsIn({rows, ...block}: Block, format: Format, options: ReadOptions): boolean[] {
  const isLong = rows.length > 5000 && !options.rows && !/word|markdown/.test(format);
  const [[start]] = isLong ? guessLayout([{...block, rows: sampleOf(rows)}], format, options) : [[]];
  if (!start || /heading|below|detail|prose|leftOut/.test(`${Object.values(start.rows)}`)) return [];
  const isUsual = (row: Row, at: number): boolean =>
    row.line - 1 === rows[at - 1]?.line && !row.fault && !unusual.test(textOf(row));
  return rows.map(isUsual).map((usual, at, all) => at >= 1000 && usual && all[at + 1] === true);
}

function tableOf(block: Block, isOneOfMany: boolean, format: Format, options: ReadOptions): Table {
  const isText = holdsText(block, options);
  const {rows, isVerbatim = isText && !!options.onePerLine} = block;
  const markers = isText ? guessMarkers(sampleOf(rows).map((row) => lineOf(row).start)) : [];
  const [pattern, isAbout] = [markerPattern(markers), isOneOfMany && isAboutTheList(block)];
  const [lines, isPlain] = [[] as Line[], isAbout ? [] : plainRowsIn(block, format, options)];
  for (const [at, row] of rows.entries())
    if (!isPlain[at]) lines.push(lineOf(isText ? unmarked(row, pattern) : row, rows[at - 1]));
  const hasComments = format === 'text' && isText;
  for (const line of lines) line.mark = isAbout ? 'aside' : givenMark(line, hasComments, options);
  const layout = {markers, separator: 'cells', pairing: 'none', header: null, names: [], isVerbatim} as const;
  return {block, lines, options, layout: {...layout, ...(isText && guessCutting({lines, block, options}))}};
}

/** A clue may hold a comma without quotes, so the header or the usual row gives a table's width. */
function widthOf(sample: readonly Line[], names: readonly string[], separator: string): number {
  const counts = sample.map(({cells}) => cells.filter((cell) => !names.length || !/^ \S/.test(cell)).length);
  const widths = counts.filter((count) => count > 1).sort((a, b) => a - b);
  const usual = /^[,;]$/.test(separator) ? widths[(widths.length - 1) >> 1] : 2;
  const isRagged = isLoose(separator) && (separator === ' ' || widths[0] !== widths.at(-1));
  return Math.min(1000, Math.max(1, names.length, (isRagged ? usual : widths.at(-1)) ?? 0));
}

/** Settles the header, the rows and the columns of one table, whose lines are cut already. */
function guessTable(table: Table, doubts: Doubt[]): readonly Role[] {
  const {block, lines, layout, options} = table;
  const [{separator, pairing}, {onePerLine, answerColumn, clueColumn}] = [layout, options];
  const isPlain = block.kind === 'records' || pairing === 'labels' || onePerLine;
  const hasLists = /^(?:list|numbers)$/.test(separator);
  const isTyped = isNamedCut(separator) && separator !== 'gaps';
  const mayHaveHeader = options.header ?? (onePerLine ? block.kind === 'cells' : !isPlain && !hasLists);
  let header = mayHaveHeader ? guessHeader(table) : undefined;
  for (const line of header ? unmarkedIn(lines) : []) {
    if (line.start === header?.start) line.mark = 'header';
    else if (line.line < (header?.line ?? 0)) line.mark = hasClue(line) ? 'title' : 'heading';
  }
  if (!isPlain) markRows(table);
  const sample = sampleOf(unmarkedIn(lines));
  const isFree = !answerColumn && clueColumn === undefined && block.kind !== 'records' && pairing === 'none';
  const isPairSign = options.separator && !/^[,;\t|]$/.test(separator) && sample.length > 1;
  const isGrid = isFree && !isTyped && !isPairSign && (onePerLine ? !header : areAllAnswers(sample, header));
  const [first] = header || isPlain ? [] : sample;
  const areNames = first && filledCells(first).every((cell) => isCapitalised(cell) && isWordLike(cell));
  // Over lists side by side in a spreadsheet, the first row names them.
  if (areNames && isGrid && mayHaveHeader && sample[1] && !first.start.includes(', '))
    [header, first.mark] = [first, 'header'];
  const isNamed = header?.cells.some(nameIn) && (header.isBold || /^\p{Lu}\p{L}+$/u.test(header.start));
  const isSure = options.header || isNamed || (header && isSureHeader(header));
  doubt('header', !isSure && header);
  const names = (block.names ?? header?.cells ?? layout.names).map((name) => excerpt(name, 60));
  Object.assign(layout, {header: header?.line ?? null, names});
  if (isGrid || (isFree && (hasLists || (header && headsLists(header))))) {
    if (!onePerLine && !isSure) doubts.push(['allAnswers']);
    const columns = Array<Role>(Math.max(2, widthOf(sample, names, 'cells'))).fill('answer');
    return separator === 'list' ? columns.with(0, 'subject') : columns;
  }
  const isPaired = pairing !== 'none' || (lines.some(({mark}) => mark === 'below') && !sample.some(hasClue));
  const width = Math.max(isPaired ? 2 : 1, widthOf(sample, names, separator));
  const profiles = profilesOf(isPaired ? [] : sample.filter(({entry}) => !entry), names, width);
  let columns = block.columns ?? guessColumns(profiles, isTyped || block.kind === 'records', block.keyColumn);
  if (answerColumn) columns = withRole(columns, answerColumn - 1, 'answer');
  if (clueColumn !== undefined) columns = withRole(columns, clueColumn - 1, 'clue');
  for (const {index, isText, label, words} of block.columns || clueColumn !== undefined ? [] : profiles) {
    if (isText && columns[index] === 'unused') doubts.push(['unusedColumn', index + 1, label]);
    // With no header, the answers are expected first. Under JSON's keys, phrases may well be their clues.
    const isOdd = block.keyColumn ? words > 2.5 : index > 0 && profiles[0]?.isText && !profiles[0].isPos;
    const isGuessed = !answerColumn && names.length === 0 && columns[index] === 'answer';
    if (isOdd && isGuessed) doubts.push(['answerColumn', index + 1, label]);
  }
  doubt('mayBeHeader', areNames && !isNamedCut(separator) && hasClue(first) && first);
  if (!isPlain && !isPaired) doubtRows(table);
  return columns;
}

/** Excel turns "wahr" and "true" alike into TRUE, and keeps no trace of which was typed. */
function markTruths(lines: readonly Line[], column: number, names: readonly string[]): void {
  const hasAccents = sampleOf(lines).some(({cells}) => /[^\P{L}a-z]/iu.test(cells[column] ?? ''));
  if (!hasAccents && /^$|word|answer|english|term\b|spelling|vocab|front/i.test(names[column] ?? '')) return;
  for (const line of lines) if (/^(?:TRUE|FALSE)$/.test(line.cells[column] ?? '')) line.mark ??= 'truth';
}

/** The one guess: how each table of a file is to be read, with the preview's edits laid over it. */
export function guessLayout(blocks: readonly Block[], format: Format, options: ReadOptions): Guess {
  const wholes = blocks.map((block) => tableOf(block, blocks.length > 1, format, options));
  if (/word|markdown/.test(format) && !options.onePerLine) markProse(wholes.flatMap(({lines}) => lines));
  const [tables, doubts, groups]: [...Guess, Set<string>] = [[], [], new Set()];
  for (const [index, whole] of wholes.entries()) {
    const [{kind, sheet}, {separator}] = [whole.block, whole.layout];
    for (const line of unmarkedIn(whole.lines)) Object.assign(line, cutRow(line, separator));
    const isOne = kind === 'records' || isNamedCut(separator) || options.header === false;
    for (const lines of isOne ? [whole.lines] : splitAtHeaders(whole.lines)) {
      const [layout, aboutColumns, rows] = [{...whole.layout}, [] as Doubt[], {} as Record<number, Mark>];
      const guessed = guessTable({...whole, lines, layout}, aboutColumns);
      if (format === 'workbook') markTruths(lines, guessed.indexOf('answer'), layout.names);
      const group = [...groups.add(guessed.join())].indexOf(guessed.join());
      // What the user has looked at and changed is no longer in doubt.
      for (const {line, mark, doubt, start} of lines) {
        const edit = options.rows?.[rowKey(sheet, line)];
        if (edit === false) rows[line] = 'leftOut';
        else if (mark && !edit) rows[line] = mark;
        if (doubt && edit === undefined) doubts.push([doubt, line, excerpt(start)]);
      }
      if (!options.columns?.[group]) doubts.push(...aboutColumns);
      const place = {block: index, sheet, lines: [lines[0]?.line ?? 0, lines.at(-1)?.line ?? 0] as const};
      tables.push({...place, ...layout, columns: options.columns?.[group] ?? guessed, rows, group});
    }
  }
  const asked = Math.max(options.answerColumn ?? 0, options.clueColumn ?? 0);
  const width = tables.reduce((widest, {columns}) => Math.max(widest, columns.length), 1);
  if (asked > width && tables[0]) throw new ListError('columnOutOfRange', width, asked);
  return [tables, doubts];
}
