import {type Context, filledCells, type Row, type Table} from '../rows.ts';
import {isAside, isColumnName} from '../titles.ts';
import {withoutMarkers} from './markers.ts';
import {splitLines} from './split.ts';

export type Sheet = {readonly name: string; readonly rows: readonly Row[]; readonly hidden: boolean};

/** Cells further right than this are never stored, as a sheet may claim 16,384 columns. */
export const maxColumns: number = 1000;

/** A sheet with one column may hold typed lines, such as "1. cat - a pet". Under a column's name, cells stay whole. */
function tableOf({rows}: Sheet, context: Context): Table {
  const {answerColumn = 1, onePerLine, header} = context.options;
  const column = rows[0]?.cells.findIndex((cell) => cell.trim() !== '') ?? 0;
  const isOneColumn = rows.every((row) => row.cells[column]?.trim() && filledCells(row).length === 1);
  if (!isOneColumn || answerColumn > 1) return {kind: 'grid', rows};
  if (onePerLine) return {kind: 'records', rows};
  if (header || isColumnName(rows[0]?.cells[column] ?? '')) return {kind: 'grid', rows};
  const lines = rows.map(({line, cells, bold}) => {
    const text = cells[column]?.trim() ?? '';
    return {line, text, bold: bold ? text : undefined};
  });
  return splitLines(withoutMarkers(lines), '', context);
}

/** Several sheets become subjects. */
export function sheetTables(sheets: readonly Sheet[], context: Context): Table[] {
  const {say, log} = context;
  log.note(say.note.formats.workbook);
  const filled = sheets.filter(({rows}) => rows.length > 0);
  if (filled.length === 1) return filled.map((sheet) => tableOf(sheet, context));
  return filled.flatMap((sheet) => {
    const {name, hidden} = sheet;
    if (!hidden && !isAside(name)) return {...tableOf(sheet, context), section: name, sheet: name};
    log.skip(1, name, hidden ? say.skip.hiddenSheet : say.skip.aside);
    return [];
  });
}
