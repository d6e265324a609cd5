import {
  type Block,
  type Contents,
  changed,
  distinctNames,
  type Format,
  filledCells,
  hasClue,
  type Row,
  textOf,
} from '../blocks.ts';

/** A table with one column is only a box round its lines. */
function linesIn(row: Row): Row[] {
  const lines = filledCells(row).join('').split('\n');
  return lines.map((text) => changed(row, {cells: [text]}));
}

/** Headings of the same name take their parents' too: "Week 1 / Nouns". */
function sectionsIn(headings: readonly Row[]): Map<Row, string | undefined> {
  let open: Row[] = [];
  const paths = headings.map((row) => {
    open = [...open.filter(({heading = 0}) => heading < (row.heading ?? 0)), row];
    return open.map(textOf);
  });
  const names = distinctNames(paths);
  return new Map(headings.map((row, index) => [row, names[index]]));
}

/** Makes blocks of a document's paragraphs and tables: one for each table, and one for each stretch between them. */
export function documentOf(format: Format, pieces: ReadonlyArray<Row | readonly Row[]>): Contents {
  const sections = sectionsIn(pieces.flat().filter(({heading}) => heading));
  const blocks: Array<Block & {rows: Row[]}> = [];
  let line = 0;
  for (const piece of pieces) {
    const isTable = !('line' in piece) && piece.some(hasClue);
    const rows = 'line' in piece ? [piece] : isTable ? piece : piece.flatMap(linesIn);
    if (isTable || blocks.at(-1)?.kind !== 'lines')
      blocks.push({kind: isTable ? 'cells' : 'lines', rows: []});
    for (const row of rows.filter((each) => textOf(each).trim())) {
      // A row is known by its line, so rows that share one are counted on from it.
      line = Math.max(line + 1, row.line);
      const isBold = row.isBold ?? row.boldStart === textOf(row);
      blocks.at(-1)?.rows.push(Object.assign(row, {line, isBold, section: sections.get(row)}));
    }
  }
  return {format, blocks};
}
