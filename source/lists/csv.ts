import Papa from 'papaparse';
import {ListError} from './error.ts';
import {type Line, type Row, rowOf, type Splitter} from './rows.ts';

const maxQuotedLines: number = 100;
// The parser keeps an object for each misplaced quote, so a monstrous line is split without it.
const maxQuotedLength: number = 1_000_000;
// Each open quote costs a search of the lines below it.
const maxUnclosed: number = 100_000;

function hasOpenQuote(text: string): boolean {
  let open = false;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) open = !open;
  return open;
}

/** The lines from this one to the one that closes its quote. */
function quotedLines(text: string, line: Line): string[] {
  const lines = [line.text];
  for (
    let start = line.start + line.text.length + 1;
    start < text.length && lines.length < maxQuotedLines;
  ) {
    const end = text.indexOf('\n', start);
    const next = text.slice(start, end < 0 ? undefined : end);
    lines.push(next);
    if (hasOpenQuote(next)) return lines;
    start += next.length + 1;
  }
  return [];
}

/** Splits CSV a row at a time, so that an unclosed quote spoils its own line and not the rest of the file. */
export function csvSplitter(text: string, delimiter: string): Splitter {
  const parser = new Papa.Parser({delimiter, newline: '\n'});
  const padding = new RegExp(`(^|[${delimiter}]) +"`, 'g');
  const opensCell = new RegExp(`(?:^|[${delimiter}]) *"`);
  let strays = 0;

  function parse(record: string): string[] | null {
    if (record.length > maxQuotedLength) return null;
    const {data, errors}: Papa.ParseResult<string[]> = parser.parse(record, 0, false);
    return errors.length === 0 && data.length === 1 ? (data[0] ?? null) : null;
  }

  function cellsOf(record: string): string[] | null {
    const cells = parse(record);
    if (!cells?.some((cell) => /^ +"/.test(cell))) return cells;
    // People type a space between the comma and the quote.
    return parse(record.replace(padding, '$1"')) ?? cells;
  }

  return (line: Line): Row => {
    if (!line.text.includes('"') || !opensCell.test(line.text))
      return rowOf(line, line.text.split(delimiter));
    const cells = cellsOf(line.text);
    if (cells !== null) return rowOf(line, cells);
    const open = hasOpenQuote(line.text);
    const lines = open ? quotedLines(text, line) : [];
    const joined = lines.length > 0 ? cellsOf(lines.join('\n')) : null;
    if (joined !== null) return {...rowOf(line, joined), lastLine: line.number + lines.length - 1};
    if (open && ++strays > maxUnclosed) {
      throw new ListError(
        'has over 100,000 quote marks that never close. Remove them, or save it again as CSV.',
      );
    }
    // Quotes that do not wrap a cell belong to its text. Only with commas and the like do they leave a doubt.
    const row = rowOf(line, line.text.split(delimiter));
    const unclosed = delimiter !== '\t' && row.cells.some((cell) => /^ *"/.test(cell) && hasOpenQuote(cell));
    return unclosed ? {...row, fault: 'has a quote mark that never closes; close it or remove it'} : row;
  };
}
