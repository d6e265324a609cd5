import type {Contents, Row} from '../blocks.ts';

type StoredRow = Row & {readonly cells: string[]; readonly isHidden?: boolean};
/** All that a sheet stores. A hidden sheet is one whose columns are all hidden. */
export type Sheet = {readonly name: string; readonly rows: StoredRow[]; readonly hiddenColumns: boolean[]};

/** Cells further right than this are never stored, as a sheet may claim 16,384 columns. */
export const maxColumns: number = 1000;

export function sheetOf(name: string, isHidden: boolean): Sheet {
  return {name, rows: [], hiddenColumns: Array(maxColumns).fill(isHidden)};
}

export function putCell(cells: string[], column: number, text: string): void {
  if (text.trim() === '' || column >= maxColumns) return;
  while (cells.length < column) cells.push('');
  cells[column] = text;
}

export function workbookOf(sheets: readonly Sheet[]): Contents {
  const isHidden = (row: StoredRow): unknown => row.isHidden;
  const hasHidden = sheets.some((each) => each.hiddenColumns.includes(true) || each.rows.some(isHidden));
  const seen = sheets.flatMap(({name, rows, hiddenColumns}) => {
    for (const {cells} of rows) for (const at of cells.keys()) if (hiddenColumns[at]) cells[at] = '';
    const shown = rows.filter((row) => !isHidden(row) && row.cells.some(Boolean));
    return shown.length === 0 ? [] : {kind: 'cells' as const, rows: shown, sheet: name};
  });
  const blocks = seen.length === 1 ? seen.map(({sheet, ...block}) => block) : seen;
  return {format: 'workbook', blocks, hasHidden};
}
