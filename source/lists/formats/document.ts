import {type Block, type Contents, type Format, filledCells, type Row} from '../blocks.ts';

/** A table with one column is only a box round its lines. */
function linesIn(table: readonly Row[]): Row[] {
  return table.flatMap((row, index) => {
    const heading = index === 0 && row.isBold && !table[1]?.isBold ? 7 : undefined;
    const lines = filledCells(row).join('').split('\n');
    return lines.map((text) => ({
      line: row.line,
      cells: [text.replace(/^\d+[.)]\s*/, '')],
      heading,
      marker: '',
      fault: row.fault,
    }));
  });
}

/** Makes blocks of a document's paragraphs and tables: one for each table, and one for each stretch between them. */
export function documentOf(format: Format, pieces: ReadonlyArray<Row | readonly Row[]>): Contents {
  const blocks: Array<Block & {rows: Row[]}> = [];
  let line = 0;
  for (const piece of pieces) {
    const isTable = !('line' in piece) && piece.some((row) => filledCells(row).length > 1);
    const rows = 'line' in piece ? [piece] : isTable ? piece : linesIn(piece);
    if (isTable || blocks.at(-1)?.kind !== 'lines')
      blocks.push({kind: isTable ? 'cells' : 'lines', rows: []});
    for (const row of rows.filter((each) => filledCells(each).length > 0)) {
      // A row is known by its line, so rows that share one are counted on from it.
      line = Math.max(line + 1, row.line);
      blocks.at(-1)?.rows.push({...row, line});
    }
  }
  return {format, blocks};
}
