import {type Block, excerpt, type Format, filledCells, hasClue, sampleOf, textOf} from '../blocks.ts';
import {cutRow, delimiters, isLoose, isNamedCut, labelled, markerPattern, unmarked} from '../cut.ts';
import {type Mark, type ReadOptions, type Role, rowKey, type TableLayout, withRole} from '../layout.ts';
import {meaningOf, nameIn} from '../names.ts';
import {type Doubt, ListError} from '../refusal.ts';
import {areAllAnswers, guessColumns, profilesOf} from './columns.ts';
import {guessHeader, headsLists, isSureHeader, splitAtHeaders} from './header.ts';
import {aside, columnName, doubt, isCapitalised, isWordLike, type Line, lineOf, unmarkedIn} from './looks.ts';
import {doubtRows, markDefinitions, markLongClues, markProse, markRows} from './rows.ts';
import {guessLabels, guessMarkers, guessSeparator} from './separator.ts';

/** What is settled for a whole block, before the tables in it are looked at. */
type Cutting = Pick<TableLayout, 'separator' | 'pairing' | 'names'>;
type Part = Cutting & {block: Block; markers: string[]; isVerbatim: boolean; lines: Line[]};

// "#1 cat" is a numbered word and "#,Word" a header.
const comment: RegExp = /^(?:#(?!\d+[.):]?\s| ?[,;\t|] ?\S)|\/\/|```)/;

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
  const isOneColumn =
    kind === 'cells' && rows.every((row) => row.cells[column] && filledCells(row).length === 1);
  const [top = ''] = rows[0] ? filledCells(rows[0]) : [];
  const isNamed = header || columnName.test(top);
  return kind === 'lines' || (isOneColumn && (separator !== undefined || (answerColumn === 1 && !isNamed)));
}

/** A sheet of instructions, or a table of totals or marks. */
function isAboutTheList({kind, rows: [first], sheet = ''}: Block): boolean {
  const names = first && kind === 'cells' ? filledCells(first) : [];
  return (
    aside.test(sheet) ||
    (names.length > 1 && names.every((name) => !/\d/.test(name) && meaningOf(name) === 'other'))
  );
}

/** Settles how lines of text are cut and paired. */
function cuttingOf(lines: readonly Line[], block: Block, options: ReadOptions): Cutting {
  const {onePerLine, clueBelow, answerColumn = 0, clueColumn = 0} = options;
  const said = onePerLine ? 'none' : (options.separator ?? (clueBelow ? 'none' : block.separator));
  if (said) return {separator: said, pairing: clueBelow ? 'clueBelow' : 'none', names: []};
  const open = unmarkedIn(lines);
  const names = guessLabels(open);
  for (const line of names ? open : []) if (!names?.includes(labelled(line.start)[0])) line.mark = 'heading';
  if (names) return {separator: 'none', pairing: 'labels', names};
  let separator = guessSeparator(open, block.kind === 'lines');
  if (/^(?:\t|tabs)$/.test(separator)) markLongClues(open);
  else if (clueBelow === undefined) markDefinitions(lines.filter(({mark}) => !mark || mark === 'heading'));
  const below = lines.find(({mark}) => mark === 'below');
  doubt('clueBelow', below);
  if (below) separator = guessSeparator(unmarkedIn(lines), block.kind === 'lines');
  // A user who names a column knows that there are columns.
  else if (separator === 'none' && answerColumn + clueColumn > 0)
    separator = delimiters.find((mark) => sampleOf(lines).some(({start}) => start.includes(mark))) ?? 'none';
  return {separator, pairing: 'none', names: separator === 'dictionary' ? ['Word', 'Pos', 'Definition'] : []};
}

function partOf(block: Block, isOneOfMany: boolean, format: Format, options: ReadOptions): Part {
  const isText = holdsText(block, options);
  const markers = isText ? guessMarkers(sampleOf(block.rows).map((row) => lineOf(row).start)) : [];
  const [pattern, isAbout] = [markerPattern(markers), isOneOfMany && isAboutTheList(block)];
  const lines = block.rows.map((row) => lineOf(isText ? unmarked(row, pattern) : row));
  for (const line of lines) line.mark = isAbout ? 'aside' : givenMark(line, format === 'text' && isText, options);
  const cutting: Cutting = isText ? cuttingOf(lines, block, options) : {separator: 'cells', pairing: 'none', names: []};
  return {block, lines, markers, ...cutting, isVerbatim: block.isVerbatim ?? (isText && !!options.onePerLine)};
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
function guessTable(lines: readonly Line[], part: Part, options: ReadOptions) {
  const [{block, separator, pairing}, {onePerLine, answerColumn, clueColumn}] = [part, options];
  const isPlain = block.kind === 'records' || pairing === 'labels' || onePerLine;
  const hasLists = /^(?:list|numbers)$/.test(separator);
  const isTyped = isNamedCut(separator) && separator !== 'gaps';
  const mayHaveHeader = options.header ?? (onePerLine ? block.kind === 'cells' : !isPlain && !hasLists);
  let header = mayHaveHeader ? guessHeader(sampleOf(unmarkedIn(lines)), options.header) : undefined;
  // A dictionary may well begin by defining "word".
  const isWord = separator === 'dictionary' ? !/^word\s+pos/i.test(`${header?.start}`) : onePerLine;
  if (header && isWord && !options.header && !(onePerLine && isSureHeader(header))) header = undefined;
  for (const line of header ? unmarkedIn(lines) : []) {
    if (line.start === header?.start) line.mark = 'header';
    else if (line.line < (header?.line ?? 0)) line.mark = hasClue(line) ? 'title' : 'heading';
  }
  if (!isPlain) markRows(lines, separator);
  const sample = sampleOf(unmarkedIn(lines));
  const isFree = !answerColumn && clueColumn === undefined && block.kind !== 'records' && pairing === 'none';
  const isPairSign = options.separator && !/^[,;\t|]$/.test(separator) && sample.length > 1;
  const isGrid = isFree && !isTyped && !isPairSign && (onePerLine ? !header : areAllAnswers(sample, header));
  const [first] = header || isPlain ? [] : sample;
  const areNames = first && filledCells(first).every((cell) => isCapitalised(cell) && isWordLike(cell));
  // Over lists side by side in a spreadsheet, the first row names them.
  if (areNames && isGrid && mayHaveHeader && sample[1] && !first.start.includes(', ')) [header, first.mark] = [first, 'header'];
  const isNamed = header && isCapitalised(header.start) && (header.isBold || !hasClue(header)) && header.cells.some(nameIn);
  const isSure = options.header || isNamed || (header && isSureHeader(header));
  doubt('header', !isSure && header);
  const names = (block.names ?? header?.cells ?? part.names).map((name) => excerpt(name, 60));
  const found = {header: header?.line ?? null, names, doubts: [] as Doubt[]};
  if (isGrid || (isFree && (hasLists || (header && headsLists(header))))) {
    if (!onePerLine && !isSure) found.doubts.push(['allAnswers']);
    const columns = Array<Role>(Math.max(2, widthOf(sample, names, 'cells'))).fill('answer');
    return {...found, columns: separator === 'list' ? columns.with(0, 'subject') : columns};
  }
  const isPaired = pairing !== 'none' || (lines.some(({mark}) => mark === 'below') && !sample.some(hasClue));
  const width = Math.max(isPaired ? 2 : 1, widthOf(sample, names, separator));
  const profiles = profilesOf(isPaired ? [] : sample.filter(({entry}) => !entry), names, width);
  let columns = block.columns ?? guessColumns(profiles, isTyped || block.kind === 'records', block.keyColumn);
  if (answerColumn) columns = withRole(columns, answerColumn - 1, 'answer');
  if (clueColumn !== undefined) columns = withRole(columns, clueColumn - 1, 'clue');
  for (const {index, isText, label, words} of block.columns || clueColumn !== undefined ? [] : profiles) {
    if (isText && columns[index] === 'unused') found.doubts.push(['unusedColumn', index + 1, label]);
    // With no header, the answers are expected first. Under JSON's keys, phrases may well be their clues.
    const isOdd = block.keyColumn ? words > 2.5 : index > 0 && profiles[0]?.isText && !profiles[0].isPos;
    const isGuessed = !answerColumn && names.length === 0 && columns[index] === 'answer';
    if (isOdd && isGuessed) found.doubts.push(['answerColumn', index + 1, label]);
  }
  doubt('mayBeHeader', areNames && !isNamedCut(separator) && hasClue(first) && first);
  if (!isPlain && !isPaired) doubtRows(lines, header, separator);
  return {...found, columns};
}

/** Excel turns "wahr" and "true" alike into TRUE, and keeps no trace of which was typed. */
function markTruths(lines: readonly Line[], column: number, names: readonly string[]): void {
  const hasAccents = sampleOf(lines).some(({cells}) => /[^\P{L}a-z]/iu.test(cells[column] ?? ''));
  if (!hasAccents && /^$|word|answer|english|term\b|spelling|vocab|front/i.test(names[column] ?? '')) return;
  for (const line of lines) if (/^(?:TRUE|FALSE)$/.test(line.cells[column] ?? '')) line.mark ??= 'truth';
}

/** The one guess: how each table of a file is to be read, with the preview's edits laid over it. */
export function guessLayout(blocks: readonly Block[], format: Format, options: ReadOptions): [TableLayout[], Doubt[]] {
  const parts = blocks.map((block) => partOf(block, blocks.length > 1, format, options));
  if (/word|markdown/.test(format) && !options.onePerLine) markProse(parts.flatMap(({lines}) => lines));
  const [tables, doubts, groups]: [TableLayout[], Doubt[], string[]] = [[], [], []];
  for (const [index, part] of parts.entries()) {
    const {block, lines: all, ...form} = part;
    for (const line of form.separator === 'cells' ? [] : unmarkedIn(all)) Object.assign(line, cutRow(line, form.separator));
    const isOne = block.kind === 'records' || isNamedCut(form.separator) || options.header === false;
    for (const lines of isOne ? [all] : splitAtHeaders(all)) {
      const {doubts: aboutColumns, ...table} = guessTable(lines, part, options);
      if (format === 'workbook') markTruths(lines, table.columns.indexOf('answer'), table.names);
      if (!groups.includes(table.columns.join())) groups.push(table.columns.join());
      const group = groups.indexOf(table.columns.join());
      const [rows, columns] = [{} as Record<number, Mark>, options.columns?.[group] ?? table.columns];
      // What the user has looked at and changed is no longer in doubt.
      for (const {line, mark, doubt, start} of lines) {
        const edit = options.rows?.[rowKey(block.sheet, line)];
        if (edit === false) rows[line] = 'leftOut';
        else if (mark && !edit) rows[line] = mark;
        if (doubt && edit === undefined) doubts.push([doubt, line, excerpt(start)]);
      }
      if (columns === table.columns) doubts.push(...aboutColumns);
      const range = [lines[0]?.line ?? 0, lines.at(-1)?.line ?? 0] as const;
      tables.push({block: index, sheet: block.sheet, lines: range, ...form, ...table, columns, rows, group});
    }
  }
  const asked = Math.max(options.answerColumn ?? 0, options.clueColumn ?? 0);
  const width = tables.reduce((widest, {columns}) => Math.max(widest, columns.length), 1);
  if (asked > width && tables[0]) throw new ListError('columnOutOfRange', width, asked);
  return [tables, doubts];
}
