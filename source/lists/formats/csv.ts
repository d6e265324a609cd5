import Papa from 'papaparse';
import type {Line} from './line.ts';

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

/** If the lines that a quote would join look like rows themselves, its two marks are unrelated, as in `12"`. */
function swallowsRows(below: readonly Line[], delimiter: string): boolean {
  const isRow = ({text}: Line): boolean => {
    const [first = '', second] = text.split(delimiter, 2);
    return (
      second !== undefined && !first.includes('"') && (delimiter === '\t' || /^[^ \d]|^\d+"$/.test(second))
    );
  };
  const closesRow = below.at(-1)?.text.trimEnd().endsWith('"');
  return (
    delimiter !== '' && closesRow === true && (delimiter === '\t' ? below.some(isRow) : below.every(isRow))
  );
}

/** Joins the lines of each cell in quotes. A quote that never closes spoils only its own line. */
export function joinQuoted(lines: readonly Line[]): readonly Line[] {
  const isOpen = ({text}: Line): boolean => text.length < maxQuotedLength && hasOpenQuote(text);
  if (!lines.some(isOpen)) return lines;
  const open = lines.map(isOpen);
  const joined: Line[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const delimiter =
      open[index] && !/^#[ #]/.test(line.text) ? opensQuote.exec(line.text.slice(-5000))?.[1] : undefined;
    const length =
      delimiter === undefined ? 0 : open.slice(index + 1, index + maxQuotedLines).indexOf(true) + 1;
    const below = length > 0 ? lines.slice(index + 1, index + 1 + length) : [];
    const closes = /^(?:[^"]|"")*" *(?:[,;\t|]|$)/.test(below.at(-1)?.text.slice(0, 5000) ?? '');
    if (closes && !swallowsRows(below, delimiter ?? '')) {
      joined.push({
        ...line,
        lastLine: below.at(-1)?.line,
        text: [line, ...below].map(({text}) => text).join('\n'),
      });
      index += length;
    } else joined.push(line);
  }
  return joined;
}
