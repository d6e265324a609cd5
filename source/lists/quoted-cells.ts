import Papa from 'papaparse';
import {type Row, textOf} from './blocks.ts';

const maxQuotedLines: number = 100;
// The parser keeps an object for each misplaced quote, so a monstrous line is split without it.
const maxQuotedLength: number = 500_000;
const opensQuote: RegExp = /(^|[,;\t|]) *"(?:[^"]|"")*$/;

const hasOpenQuote = (text: string): boolean => text.includes('"') && text.split('"').length % 2 === 0;

/** The cells of a record. A quote that never closes leaves them in doubt. */
export function cellsOf(record: string, delimiter: string): Pick<Row, 'cells' | 'fault'> {
  const cells = record.split(delimiter);
  const quoted = record.includes('"') ? cells.filter((cell) => /^ *"/.test(cell)) : [];
  if (quoted.length === 0 || record.length > maxQuotedLength) return {cells};
  // People type a space between the comma and the quote.
  const tight = record.replace(new RegExp(`(^|[${delimiter}]) *("(?:[^"]|"")*")`, 'g'), '$1$2');
  const parsed: Papa.ParseResult<string[]> = new Papa.Parser({delimiter, newline: '\r'}).parse(tight, 0, false);
  if (parsed.errors.length === 0) return {cells: parsed.data[0] ?? []};
  // Stray quotes are part of the text. An open one may hide a comma, but never a tab.
  return delimiter !== '\t' && quoted.some(hasOpenQuote) ? {cells, fault: 'openQuote'} : {cells};
}

/** A spreadsheet with one column still quotes the cells that hold commas. */
export function unquote(text: string): string {
  if (text.length < 2 || text.length > 10_000 || !text.startsWith('"') || !text.endsWith('"')) return text;
  const inside = text.slice(1, -1);
  return inside.replaceAll('""', '').includes('"') ? text : inside.replaceAll('""', '"');
}

/** Joins the lines of each cell in quotes. A quote that never closes spoils only its own line. */
export function joinQuoted(rows: readonly Row[]): readonly Row[] {
  const open = rows.map((row) => hasOpenQuote(textOf(row)));
  if (!open.includes(true)) return rows;
  const joined: Row[] = [];
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] as Row;
    const opens = open[index] && !/^#[ #]/.test(textOf(row)) && opensQuote.exec(textOf(row).slice(-5000));
    const length = opens ? open.slice(index + 1, index + maxQuotedLines).indexOf(true) + 1 : 0;
    const below = rows.slice(index + 1, index + 1 + length).map(textOf);
    // Programs that write tabs seldom write quotes, so a line with a tab before its first quote is a row.
    const isCell =
      /^(?:[^"]|"")*" *(?:[,;\t|]|$)/.test(below.at(-1)?.slice(0, 5000) ?? '') &&
      !below.some((text) => /^[^"\t]*\t/.test(text));
    const lastLine = rows[index + length]?.line;
    joined.push(isCell ? {...row, lastLine, cells: [[textOf(row), ...below].join('\n')]} : row);
    if (isCell) index += length;
  }
  return joined;
}
