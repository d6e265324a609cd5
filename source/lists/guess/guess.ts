import {type Block, type Contents, filledCells, sampleOf, textOf} from '../blocks.ts';
import {meaningOf} from '../column-names.ts';
import {cutRow, delimiters, isNamedCut, labelled, markerPattern, unmarked} from '../cut.ts';
import {type Mark, type ReadOptions, rowKey, type TableLayout} from '../layout.ts';
import {type Doubt, ListError} from '../refusal.ts';
import {isSureHeader, splitAtHeaders} from './header.ts';
import {guessLabels, markDefinitions, markLongClues, markProse} from './lines.ts';
import {aside, columnName, type Line, lineOf, unmarkedIn} from './looks.ts';
import {guessMarkers, guessSeparator} from './separator.ts';
import {type Cutting, guessTable} from './table.ts';

type Part = {block: Block; lines: Line[]; form: Cutting & Pick<TableLayout, 'markers' | 'isVerbatim'>};

const uncut: Cutting = {separator: 'cells', pairing: 'none', names: []};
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
  const names = guessLabels(unmarkedIn(lines));
  for (const line of names ? unmarkedIn(lines) : [])
    if (!names?.includes(labelled(line.start)[0])) line.mark = 'heading';
  if (names) return {separator: 'none', pairing: 'labels', names};
  let separator = guessSeparator(unmarkedIn(lines), block.kind === 'lines');
  if (/^(?:\t|tabs)$/.test(separator)) markLongClues(unmarkedIn(lines));
  else if (clueBelow === undefined) markDefinitions(lines.filter(({mark}) => !mark || mark === 'heading'));
  if (lines.some(({mark}) => mark === 'below'))
    separator = guessSeparator(unmarkedIn(lines), block.kind === 'lines');
  // A user who names a column knows that there are columns.
  else if (separator === 'none' && answerColumn + clueColumn > 0)
    separator = delimiters.find((mark) => sampleOf(lines).some(({start}) => start.includes(mark))) ?? 'none';
  return {separator, pairing: 'none', names: separator === 'dictionary' ? ['Word', 'Pos', 'Definition'] : []};
}

/** Excel turns "wahr" and "true" alike into TRUE, and keeps no trace of which was typed. */
function markTruths(lines: readonly Line[], column: number, names: readonly string[]): void {
  const hasAccents = sampleOf(lines).some(({cells}) => /[^\P{L}a-z]/iu.test(cells[column] ?? ''));
  if (!hasAccents && /^$|word|answer|english|term\b|spelling|vocab|front/i.test(names[column] ?? '')) return;
  for (const line of lines) if (/^(?:TRUE|FALSE)$/.test(line.cells[column] ?? '')) line.mark ??= 'truth';
}

function partOf(block: Block, {blocks, format}: Contents, options: ReadOptions): Part {
  const isText = holdsText(block, options);
  const markers = isText ? guessMarkers(sampleOf(block.rows).map((row) => lineOf(row).start)) : [];
  const [pattern, isAbout] = [markerPattern(markers), blocks.length > 1 && isAboutTheList(block)];
  const lines = block.rows.map((row) => lineOf(isText ? unmarked(row, pattern) : row));
  for (const line of lines)
    line.mark = isAbout ? 'aside' : givenMark(line, format === 'text' && isText, options);
  const cutting = isText ? cuttingOf(lines, block, options) : uncut;
  return {
    block,
    lines,
    form: {markers, ...cutting, isVerbatim: block.isVerbatim ?? (isText && !!options.onePerLine)},
  };
}

/** The one guess: how each table of a file is to be read, with the preview's edits laid over it. */
export function guessLayout(contents: Contents, options: ReadOptions): [TableLayout[], Doubt[]] {
  const parts = contents.blocks.map((block) => partOf(block, contents, options));
  if (/word|markdown/.test(contents.format) && !options.onePerLine)
    markProse(parts.flatMap(({lines}) => lines));
  const [tables, allDoubts, groups]: [TableLayout[], Doubt[], string[]] = [[], [], []];
  for (const [index, {block, form, lines: all}] of parts.entries()) {
    const editOf = (line: unknown): boolean | undefined => options.rows?.[rowKey(block.sheet, Number(line))];
    for (const line of form.separator === 'cells' ? [] : unmarkedIn(all))
      Object.assign(line, cutRow(line, form.separator));
    const isOne = block.kind === 'records' || isNamedCut(form.separator) || options.header === false;
    for (const lines of isOne ? [all] : splitAtHeaders(all)) {
      const {doubts, header, names, columns: guessed} = guessTable(lines, block, form, options);
      if (contents.format === 'workbook') markTruths(lines, guessed.indexOf('answer'), names);
      if (!groups.includes(guessed.join())) groups.push(guessed.join());
      const group = groups.indexOf(guessed.join());
      const columns = options.columns?.[group] ?? guessed;
      const rows: Record<number, Mark> = {};
      for (const {line, mark} of lines) {
        if (editOf(line) === false) rows[line] = 'leftOut';
        else if (mark && !editOf(line)) rows[line] = mark;
      }
      // What the user has looked at and changed is no longer in doubt.
      const stays = ([kind, at]: Doubt): boolean =>
        /Column|all/.test(kind) ? columns === guessed : editOf(at) === undefined;
      const range = [lines[0]?.line ?? 0, lines.at(-1)?.line ?? 0] as const;
      allDoubts.push(...doubts.filter(stays));
      tables.push({
        block: index,
        sheet: block.sheet,
        lines: range,
        ...form,
        header,
        names,
        columns,
        rows,
        group,
      });
    }
  }
  const asked = Math.max(options.answerColumn ?? 0, options.clueColumn ?? 0);
  const width = tables.reduce((widest, {columns}) => Math.max(widest, columns.length), 1);
  if (asked > width) throw new ListError('columnOutOfRange', width, asked);
  return [tables, allDoubts];
}
