// A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first.
// Apostrophes that the text already has there get one more, so that removing one always restores it.
const formula: RegExp = /^'*\s*[=+\-@＝＋－＠]|^'*[\t\r]/;

function cellOf(text: string): string {
  const safe = formula.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** Undoes the apostrophe that `csvOf` puts before a formula. */
export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && formula.test(cell) ? cell.slice(1) : cell;
}

/** CSV that a spreadsheet opens as UTF-8, and in which no cell runs as a formula. */
export function csvOf(rows: readonly (readonly string[])[], separator: string = ','): string {
  return `\ufeff${rows.map((cells) => `${cells.map(cellOf).join(separator)}\r\n`).join('')}`;
}
