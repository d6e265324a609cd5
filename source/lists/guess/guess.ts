import {type Block, type Contents, type Context, filledCells, sampleOf, textOf} from '../blocks.ts';
import {meaningOf} from '../column-names.ts';
import {cutRow, delimiters, isNamedCut, labelled, markerPattern, unmarked} from '../cut.ts';
import {type Mark, type ReadOptions, rowKey, type TableLayout} from '../layout.ts';
import {type Doubt, ListError} from '../refusal.ts';
import {isSureHeader, splitAtHeaders} from './header.ts';
import {guessLabels, markDefinitions, markLongClues, markProse} from './lines.ts';
import {aside, columnName, type Line, lineOf, unmarkedIn} from './looks.ts';
import {guessMarkers, guessSeparator} from './separator.ts';
import {type Cutting, guessTable} from './table.ts';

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
function markTruths(lines: readonly Line[], column: number, name: string = ''): void {
  const hasAccents = sampleOf(lines).some(({cells}) => /[^\P{L}a-z]/iu.test(cells[column] ?? ''));
  if (!hasAccents && /^$|word|answer|english|term\b|spelling|vocab|front/i.test(name)) return;
  for (const line of lines) if (/^(?:TRUE|FALSE)$/.test(line.cells[column] ?? '')) line.mark ??= 'truth';
}

/** The one guess: how each table of a file is to be read, with the preview's edits laid over it. */
export function guessLayout({blocks, format}: Contents, {options, pace}: Context): [TableLayout[], Doubt[]] {
  const parts = blocks.map((block) => {
    const isText = holdsText(block, options);
    const markers = isText ? guessMarkers(sampleOf(block.rows).map((row) => lineOf(row).start)) : [];
    const [pattern, isAbout] = [markerPattern(markers), blocks.length > 1 && isAboutTheList(block)];
    const lines = block.rows.map((row) => lineOf(unmarked(row, pattern)));
    for (const line of lines)
      line.mark = isAbout ? 'aside' : givenMark(line, format === 'text' && isText, options);
    const cutting: Cutting = isText
      ? cuttingOf(lines, block, options)
      : {separator: 'cells', pairing: 'none', names: []};
    return {block, lines, markers, cutting, isVerbatim: block.isVerbatim ?? (isText && !!options.onePerLine)};
  });
  if (/word|markdown/.test(format) && !options.onePerLine) markProse(parts.flatMap(({lines}) => lines));
  const [tables, allDoubts, groups]: [TableLayout[], Doubt[], string[]] = [[], [], []];
  for (const [index, {block, cutting, lines: uncut, ...part}] of parts.entries()) {
    const all = uncut.map((line) => (line.mark ? line : cutRow(line, cutting.separator)));
    const mayHaveSeveral =
      block.kind !== 'records' && !isNamedCut(cutting.separator) && options.header !== false;
    for (const lines of mayHaveSeveral ? splitAtHeaders(all) : [all]) {
      pace(lines.length);
      const {doubts, ...guessed} = guessTable(lines, block, cutting, options);
      const answers = guessed.columns.indexOf('answer');
      if (format === 'workbook') markTruths(lines, answers, guessed.names[answers]);
      if (!groups.includes(guessed.columns.join())) groups.push(guessed.columns.join());
      const group = groups.indexOf(guessed.columns.join());
      const [edited, rows]: [TableLayout['columns'] | undefined, Record<number, Mark>] = [
        options.columns?.[group],
        {},
      ];
      const editOf = (line: unknown): boolean | undefined =>
        options.rows?.[rowKey(block.sheet, Number(line))];
      for (const {line, mark} of lines) {
        if (editOf(line) === false) rows[line] = 'leftOut';
        else if (mark && !editOf(line)) rows[line] = mark;
      }
      // What the user has looked at and changed is no longer in doubt.
      allDoubts.push(
        ...doubts.filter(([kind, at]) => (/Column|all/.test(kind) ? !edited : editOf(at) === undefined)),
      );
      const place = {
        block: index,
        sheet: block.sheet,
        lines: [lines[0]?.line ?? 0, lines.at(-1)?.line ?? 0] as const,
      };
      tables.push({
        ...place,
        ...part,
        ...cutting,
        ...guessed,
        columns: edited ?? guessed.columns,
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
