import {isSureHeader, searchedRows} from './header.ts';
import {type Context, followsGap, hasClue, type Row, type Table} from './rows.ts';

/** Cuts a sheet of several tables before each header. A lone cell above a header is then that table's heading. */
export function partsOf(table: Table, {options}: Context): Table[] {
  const {rows, kind} = table;
  const isHeader = (row: Row): boolean =>
    row.cells.length < 50 && (row.bold ? hasClue(row) : isSureHeader(row));
  const first =
    kind === 'grid' && options.header !== false ? rows.slice(0, searchedRows).findIndex(isHeader) : -1;
  if (first < 0) return [table];
  const parts = [rows.slice(0, first + 1)];
  for (const row of rows.slice(first + 1)) {
    const part = parts.at(-1) ?? [];
    const above = part.at(-1);
    const isTitled = above !== undefined && !hasClue(above) && followsGap(above, part.at(-2));
    if ((isTitled || followsGap(row, above)) && isHeader(row))
      parts.push([...part.splice(isTitled ? -1 : part.length), row]);
    else part.push(row);
  }
  if (parts.length === 1) return [table];
  return parts.map((part) => ({
    ...table,
    rows: part.map((row, index) => (index === 0 && !hasClue(row) ? {...row, heading: true} : row)),
    laterRows: part === parts.at(-1) ? table.laterRows : undefined,
  }));
}
