import type {Contents, Row} from '../blocks.ts';

/** `rows` are all that a sheet stores. Its user sees none that are `hidden`, nor the `hiddenColumns`. */
export type Sheet = {
  readonly name: string;
  readonly rows: Array<Row & {readonly cells: string[]; readonly isHidden?: boolean}>;
  readonly hiddenColumns: boolean[];
  readonly isHidden: boolean;
};

/** Cells further right than this are never stored, as a sheet may claim 16,384 columns. */
export const maxColumns: number = 1000;

export function sheetOf(name: string, isHidden: boolean): Sheet {
  return {name, isHidden, rows: [], hiddenColumns: Array(maxColumns).fill(false)};
}

export function putCell(cells: string[], column: number, text: string): void {
  if (text.trim() === '' || column >= maxColumns) return;
  while (cells.length < column) cells.push('');
  cells[column] = text;
}

export function workbookOf(sheets: readonly Sheet[]): Contents {
  const hides = (sheet: Sheet): boolean =>
    sheet.isHidden || sheet.hiddenColumns.includes(true) || sheet.rows.some(({isHidden}) => isHidden);
  const seen = sheets.flatMap(({name, rows, hiddenColumns, isHidden}) => {
    for (const {cells} of hiddenColumns.includes(true) ? rows : [])
      for (const column of cells.keys()) if (hiddenColumns[column]) cells[column] = '';
    const shown = rows.filter((row) => !isHidden && !row.isHidden && row.cells.some(Boolean));
    return shown.length === 0 ? [] : {kind: 'cells' as const, rows: shown, sheet: name};
  });
  const blocks = seen.length === 1 ? seen.map(({sheet, ...block}) => block) : seen;
  return {format: 'workbook', blocks, hasHidden: sheets.some(hides)};
}
