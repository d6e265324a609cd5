import type {Contents, Pace, Row} from '../blocks.ts';
import {ListError} from '../refusal.ts';
import {maxColumns, workbookOf} from './workbook.ts';
import {type Attributes, extend, readXml} from './xml.ts';
import type {Zip} from './zip.ts';

type Cell = {text: string; repeats: number; height: number; isBold: boolean; isError: boolean};

const countOf = (text: string | undefined): number => Math.max(1, Math.floor(Number(text)) || 1);
const isHidden = (attribute: Attributes): boolean => /collapse|filter/.test(attribute('visibility') ?? '');

function refuseOtherKinds(zip: Zip): void {
  readXml(zip, 'META-INF/manifest.xml', {
    open(name, attribute) {
      if (name === 'encryption-data') throw new ListError('password');
      const kind = attribute('full-path') === '/' ? attribute('media-type') : '';
      if (/\.(?:text|presentation|graphics)/.test(kind ?? '')) throw new ListError('oldDocument');
    },
  });
}

/** Empty cells and rows repeat to the edge of the sheet, so they are only counted. */
export function openDocumentContents(zip: Zip, pace: Pace): Contents {
  refuseOtherKinds(zip);
  const [boldStyles, hiddenStyles] = [new Set<string | undefined>(), new Set<string | undefined>()];
  const newSheet = (name: string, isUnseen: boolean) => ({
    name,
    isUnseen,
    hasHidden: false,
    rows: [] as Row[],
    hiddenColumns: [] as boolean[],
    /** Cells that are merged downwards, by column: their text, and the last row that they cover. */
    merged: new Map<number, {text: string; lastLine: number}>(),
  });
  const sheets: Array<ReturnType<typeof newSheet>> = [];
  let sheet = newSheet('', true);
  let row = {cells: [] as string[], column: 0, repeats: 1, isBold: true, isHidden: false};
  let cell: Cell | undefined;
  let style: string | undefined;
  let line = 1;

  function endCell({text: found, repeats, height, isBold, isError}: Cell, isCovered: boolean): void {
    const own = isError || isCovered ? '' : found.trim();
    const end = own === '' && !isCovered ? 0 : Math.min(row.column + repeats, maxColumns);
    for (let column = row.column; column < end; column++) {
      const above = sheet.merged.get(column);
      const text = isCovered && above && above.lastLine >= line ? above.text : own;
      if (height > 1) sheet.merged.set(column, {text, lastLine: line + height - 1});
      sheet.hasHidden ||= text !== '' && sheet.hiddenColumns[column] === true;
      while (text !== '' && !sheet.hiddenColumns[column] && row.cells.length <= column)
        row.cells.push(row.cells.length < column ? '' : text);
    }
    row.isBold &&= own === '' || isBold;
    row.column += repeats;
  }

  function endRow({cells, repeats, isBold, isHidden}: typeof row): void {
    pace({cells: cells.length});
    if (cells.length > 0 && (isHidden || sheet.isUnseen)) sheet.hasHidden = true;
    // A row that repeats adds no new word.
    else if (cells.length > 0) sheet.rows.push({line, lastLine: line + repeats - 1, cells, isBold});
    line += repeats;
  }

  function write(text: string): void {
    if (cell) cell.text = extend(cell.text, text);
  }

  readXml(zip, 'content.xml', {
    ignore: ['annotation', 'draw:', 'frame', 'shapes', 'tracked-changes', 'ruby-text', 'dde-links'],
    open(name, attribute) {
      const repeats = (what: string): number => countOf(attribute(`number-${what}`));
      if (name === 'style') style = attribute('name');
      if (name === 'text-properties' && attribute('font-weight') === 'bold') boldStyles.add(style);
      if (name === 'table-properties' && attribute('display') === 'false') hiddenStyles.add(style);
      if (name === 'table') {
        [sheet, line] = [newSheet(attribute('name') ?? '', hiddenStyles.has(attribute('style-name'))), 1];
        sheets.push(sheet);
      }
      if (name === 'table-column' && sheet.hiddenColumns.length < maxColumns)
        sheet.hiddenColumns.push(
          ...Array(Math.min(repeats('columns-repeated'), maxColumns)).fill(isHidden(attribute)),
        );
      if (name === 'table-row')
        row = {
          cells: [],
          column: 0,
          repeats: repeats('rows-repeated'),
          isBold: true,
          isHidden: isHidden(attribute),
        };
      if (name.endsWith('table-cell')) {
        const [isBold, isError] = [
          boldStyles.has(attribute('style-name')),
          attribute('calcext:value-type') === 'error',
        ];
        cell = {
          text: '',
          repeats: repeats('columns-repeated'),
          height: repeats('rows-spanned'),
          isBold,
          isError,
        };
      }
      if (name === 's' || name === 'tab') write(' ');
      if (name === 'p' || name === 'line-break') write('\n');
    },
    text: write,
    close(name) {
      if (name === 'table-row') endRow(row);
      if (cell === undefined || !name.endsWith('table-cell')) return;
      endCell(cell, name !== 'table-cell');
      cell = undefined;
    },
  });
  return workbookOf(sheets);
}
