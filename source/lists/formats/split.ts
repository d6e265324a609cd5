import {ListError} from '../error.ts';
import {type Context, type Row, sampleOf, sampleSize, share, type Table} from '../rows.ts';
import {isColumnName, isHeadingText, nameOf} from '../titles.ts';
import {isPartOfSpeech} from '../vocabulary.ts';
import {cellsOf, unquote} from './csv.ts';
import type {Line} from './line.ts';
import {anyCut, type Cut, cutAt, dictionaryCells, isDictionary, oddCut} from './pairs.ts';
import {runOnTable} from './run-on.ts';
import {bodyOf, delimited, findSeparator, type Separator} from './separator.ts';

const tabCut: Cut = cutAt(/\t+/);
const delimiterNames = {'\t': 'tab', '|': 'pipe', ';': 'semicolon', ',': 'comma'} as const;

export function rowOf(
  {line, lastLine, text, heading, bold, clue, marker}: Line,
  cut: (text: string) => string[],
): Row {
  if (heading !== undefined) return {line, cells: [text], heading: true};
  const cells = clue === undefined ? cut(text) : [text, clue];
  return {line, lastLine, text, cells, bold: bold === text, isItem: marker !== undefined};
}

/** `toRow` gives undefined for a line that it skips. */
export function rowsOf(
  lines: readonly Line[],
  toRow: (line: Line) => Row | undefined,
): Pick<Table, 'rows' | 'laterRows'> {
  function* generate(): Generator<Row> {
    for (const line of lines) {
      const row = toRow(line);
      if (row) yield row;
    }
  }
  const rows: Row[] = [];
  const laterRows = generate();
  for (let next = laterRows.next(); !next.done; next = laterRows.next()) {
    // Keeping copies saves 100 MB on a million lines: if V8 sees the first rows survive, it frees later ones slowly.
    if (rows.push({...next.value, cells: [...next.value.cells]}) === sampleSize) break;
  }
  return {rows, laterRows};
}

export function delimitedTable(lines: readonly Line[], delimiter: string, {say, log}: Context): Table {
  const name = delimiterNames[delimiter as keyof typeof delimiterNames];
  log.note(say.note.table(name ? say.note.separators[name] : `"${delimiter}"`));
  const rows = rowsOf(lines, (line) => {
    // A number with a tab after it is a column.
    const cells = cellsOf(line.marker?.endsWith(delimiter) ? line.marker + line.text : line.text, delimiter);
    if (line.text.includes('\n')) log.note(say.note.runsOn, line.line);
    if (cells === null) log.skip(line.line, line.text, say.skip.openQuote);
    return cells === null ? undefined : rowOf(line, () => cells);
  });
  return {kind: 'grid', ...rows, looseSeparator: /[,;]/.test(delimiter) ? delimiter : undefined};
}

function pairTable(lines: readonly Line[], cut: Cut, {say, log}: Context): Table {
  log.note(say.note.pairs);
  const rows = rowsOf(lines, (line) =>
    rowOf(line, (text) => {
      const whole = {text: unquote(text.trim()), bold: line.bold};
      return cut(whole) ?? anyCut(whole) ?? [whole.text];
    }),
  );
  return {kind: 'lines', ...rows};
}

function dictionaryTable(lines: readonly Line[], {say, log}: Context): Table {
  log.note(say.note.dictionary);
  const rows = lines.map((line) => rowOf(line, (text) => dictionaryCells(text.trim())));
  for (const {line, cells} of rows.slice(1)) {
    if (cells[1] && cells[2] && !isPartOfSpeech(cells[1])) log.guess(say.guess.oddPos, line);
  }
  return {kind: 'lines', rows, names: ['Word', 'Pos', 'Definition']};
}

function plainTable(lines: readonly Line[], {say, log}: Context): Table {
  log.note(lines.some(({clue}) => clue !== undefined) ? say.note.pairs : say.note.plain);
  const cut = (typed: string, line: number): string[] => {
    const text = unquote(typed.trim());
    if (!/[^\p{L}\d ]/u.test(text) || isHeadingText(text)) return [text];
    // No phrase holds a tab, so even a lone one sets off a clue.
    const pair = tabCut({text}) ?? oddCut({text});
    if (pair !== null) log.guess(say.guess.oddClue, line);
    // A line with many separators may well be a list or a row of a table.
    else if (text.split(/[,;:|]/, 4).length > 3) log.guess(say.note.punctuation, line);
    else if (/[,;:|=] ?\S| [-–—] /.test(text)) log.note(say.note.punctuation, line);
    return pair ?? [text.replace(/,$|(?<!&\w{2,6});$/, '')];
  };
  return {kind: 'lines', ...rowsOf(lines, (line) => rowOf(line, (text) => cut(text, line.line)))};
}

/** Typists line their clues up with as many tabs as it takes. */
function isAligned(lines: readonly Line[]): boolean {
  const gaps = lines.map(({text}) => text.trim().match(/\t+/g) ?? []);
  return gaps.every((runs) => runs.length <= 1) && new Set(gaps.flat()).size > 1;
}

/** Counts of a word, as in "the 23135851162". */
function hasCounts(lines: readonly Line[]): boolean {
  return lines.length > 9 && lines.every(({text}) => /^\S+ [\d.]+$/.test(text.trim()));
}

function separatorOf(
  lines: readonly Line[],
  body: readonly Line[],
  delimiters: string,
  context: Context,
): Separator | undefined {
  const found = findSeparator(lines, delimiters) ?? (hasCounts(body) ? delimited(' ') : undefined);
  if (found !== undefined || (context.options.answerColumn ?? 1) === 1) return found;
  // A user who names a later column knows that there are columns.
  const typed = sampleOf(lines).map(({text, marker = ''}) => marker + text);
  const present = [...delimiters].find((mark) => typed.some((text) => text.includes(mark)));
  return present === undefined ? undefined : delimited(present);
}

/** Cuts lines into cells, at whatever separator the list uses. */
export function splitLines(lines: readonly Line[], delimiters: string, context: Context): Table {
  const {options, say} = context;
  const body = bodyOf(lines);
  const separator = separatorOf(lines, body, delimiters, context);
  const first = lines[0]?.heading ? '' : (lines[0]?.text ?? '');
  const isFree = options.answerColumn === undefined && !options.header;
  if (isFree && /^phrases?$/i.test(nameOf(first))) return plainTable(lines, context);
  if (!separator?.certain && isDictionary(body)) return dictionaryTable(lines, context);
  const runOn = isFree && !separator?.certain ? runOnTable(lines, body, context) : undefined;
  if (runOn !== undefined) return runOn;
  if (separator === undefined) return plainTable(lines, context);
  if (separator.delimiter === undefined) return pairTable(lines, separator.cut, context);
  if (separator.delimiter === '\t' && isAligned(body)) return pairTable(lines, tabCut, context);
  if (separator.doubtful && isFree) {
    if (isColumnName(first)) return plainTable(lines, context);
    if (share(body, ({text}) => text.split(',').length > 3) < 0.5)
      throw new ListError(say.refuse.phrasesOrClues);
  }
  return delimitedTable(lines, separator.delimiter, context);
}
