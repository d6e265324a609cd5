import type {Block, Contents, Row} from '../blocks.ts';

/** A sheet has only the rows and cells that its user can see. */
export type Sheet = {readonly name: string; readonly rows: readonly Row[]; readonly hasHidden: boolean};

/** Cells further right than this are never stored, as a sheet may claim 16,384 columns. */
export const maxColumns: number = 1000;

export function workbookOf(sheets: readonly Sheet[]): Contents {
  const filled = sheets.filter(({rows}) => rows.length > 0);
  const blocks = filled.map(
    ({name, rows}): Block => ({kind: 'cells', rows, sheet: filled.length > 1 ? name : undefined}),
  );
  return {format: 'workbook', blocks, hasHidden: sheets.some(({hasHidden}) => hasHidden)};
}
