import Papa from 'papaparse';
import {type Row, textOf} from './blocks.ts';

const maxQuotedLines: number = 100;
// The parser keeps an object for each misplaced quote, so a monstrous line is split without it.
const maxQuotedLength: number = 1_000_000;
const opensQuote: RegExp = /(^|[,;\t|]) *"(?:[^"]|"")*$/;

function hasOpenQuote(text: string): boolean {
  let open = false;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) open = !open;
  return open;
}

function parse(record: string, delimiter: string): string[] | null {
  if (record.length > maxQuotedLength) return null;
  const parser = new Papa.Parser({delimiter, newline: '\n'});
  const {data, errors}: Papa.ParseResult<string[]> = parser.parse(record, 0, false);
  return errors.length === 0 && data.length === 1 ? (data[0] ?? null) : null;
}

/** The cells of a record, or null if a quote that never closes leaves them in doubt. */
export function cellsOf(record: string, delimiter: string): string[] | null {
  const split = record.split(delimiter);
  if (!record.includes('"') || !split.some((cell) => /^ *"/.test(cell))) return split;
  const cells = parse(record, delimiter);
  // People type a space between the comma and the quote.
  const padded = cells?.some((cell) => /^ +"/.test(cell));
  if (padded)
    return parse(record.replace(new RegExp(`(^|[${delimiter}]) +"`, 'g'), '$1"'), delimiter) ?? cells;
  if (cells !== null) return cells;
  // Stray quotes are part of the text. An open one may hide a comma, but never a tab.
  return delimiter !== '\t' && split.some((cell) => /^ *"/.test(cell) && hasOpenQuote(cell)) ? null : split;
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
