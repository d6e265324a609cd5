import {type Block, type Contents, distinctNames, hasClue, type Row, textOf} from '../blocks.ts';

type Piece = Row | readonly Row[];

/** A table with one column is only a box round its lines. */
const linesIn = (row: Row): Row[] =>
  row.cells.flatMap((cell) => cell.trim().split('\n')).map((text) => ({...row, cells: [text]}));

/** Makes blocks of a document's paragraphs and tables: one for each table, and one for each stretch between them. */
export function documentOf(format: Contents['format'], pieces: readonly Piece[]): Contents {
  const blocks: Array<Block & {rows: Row[]}> = [];
  const paths = new Map<Row, string[]>();
  let [line, headings] = [0, [] as Row[]];
  for (const piece of pieces) {
    const isTable = !('line' in piece) && piece.some(hasClue);
    const rows = 'line' in piece ? [piece] : isTable ? piece : piece.flatMap(linesIn);
    if (isTable || blocks.at(-1)?.kind !== 'lines')
      blocks.push({kind: isTable ? 'cells' : 'lines', rows: []});
    for (const row of rows.filter((each) => textOf(each).trim())) {
      // A row is known by its line, so rows that share one are counted on from it.
      line = Math.max(line + 1, row.line);
      blocks
        .at(-1)
        ?.rows.push(Object.assign(row, {line, isBold: row.isBold ?? row.boldStart === textOf(row)}));
      if (!row.heading) continue;
      headings = [...headings.filter(({heading}) => Number(heading) < Number(row.heading)), row];
      paths.set(row, headings.map(textOf));
    }
  }
  // Headings of the same name take their parents' too: "Week 1 / Nouns".
  for (const [row, subject] of distinctNames(paths)) Object.assign(row, {subject});
  return {format, blocks};
}
