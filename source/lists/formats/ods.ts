import {ListError} from '../error.ts';
import type {Context, Row, Table} from '../rows.ts';
import {checkSize} from './limits.ts';
import {maxColumns, type Sheet, sheetTables} from './sheets.ts';
import {extend, readXml} from './xml.ts';
import type {Zip} from './zip.ts';

const countOf = (text: string | undefined): number => Math.max(1, Math.floor(Number(text)) || 1);

/** Gives the kind of an OpenDocument file, such as "spreadsheet", and refuses one that is locked. */
function kindOf(zip: Zip, {say}: Context): string {
  let kind = '';
  readXml(zip, 'META-INF/manifest.xml', {
    open(name, attribute) {
      if (name === 'encryption-data') throw new ListError(say.refuse.password);
      if (attribute('full-path') === '/') kind = attribute('media-type') ?? '';
    },
  });
  return kind;
}

export function openDocumentTables(zip: Zip, context: Context): Table[] {
  const {say} = context;
  if (/\.(?:text|presentation|graphics)/.test(kindOf(zip, context)))
    throw new ListError(say.refuse.oldDocument);
  const sheets: Sheet[] = [];
  const [boldStyles, hiddenStyles] = [new Set<string | undefined>(), new Set<string | undefined>()];
  let style: string | undefined;
  let rows: Row[] = [];
  let cells: string[] = [];
  /** Cells that are merged downwards, by column: their text, and the last row that they cover. */
  let merged = new Map<number, {text: string; lastLine: number}>();
  let cell: {text: string; repeats: number; height: number; bold: boolean} | undefined;
  let [line, column, rowRepeats, stored, bold] = [1, 0, 1, 0, true];

  /** Empty cells and rows repeat to the edge of the sheet, so they are only counted. */
  function endCell(found: NonNullable<typeof cell>, covered: boolean): void {
    const above = merged.get(column);
    const text = covered ? (above && above.lastLine >= line ? above.text : '') : found.text.trim();
    if (found.height > 1) merged.set(column, {text, lastLine: line + found.height - 1});
    const end = Math.min(column + (covered ? 1 : found.repeats), maxColumns);
    while (text !== '' && cells.length < end) cells.push(cells.length < column ? '' : text);
    bold &&= text === '' || found.bold;
    column += found.repeats;
  }

  function endRow(): void {
    // A row that repeats adds no new word, so one copy is enough to be reported.
    for (let copy = 0; cells.length > 0 && copy < Math.min(rowRepeats, 2); copy++) {
      stored += cells.length + 4;
      checkSize(stored, say);
      rows.push({line: line + copy, cells, bold});
    }
    line += rowRepeats;
  }

  const write = (text: string): void => {
    if (cell) cell.text = extend(cell.text, text);
  };
  readXml(zip, 'content.xml', {
    ignore: ['annotation', 'frame', 'shapes', 'tracked-changes', 'ruby-text', 'dde-links'],
    open(name, attribute) {
      if (name === 'style') style = attribute('name');
      if (name === 'text-properties' && attribute('font-weight') === 'bold') boldStyles.add(style);
      if (name === 'table-properties' && attribute('display') === 'false') hiddenStyles.add(style);
      if (name === 'table') {
        [rows, line, merged] = [[], 1, new Map()];
        sheets.push({name: attribute('name') ?? '', rows, hidden: hiddenStyles.has(attribute('style-name'))});
      }
      if (name === 'table-row')
        [cells, column, bold, rowRepeats] = [[], 0, true, countOf(attribute('number-rows-repeated'))];
      if (name.endsWith('table-cell')) {
        const [repeats, height] = [
          countOf(attribute('number-columns-repeated')),
          countOf(attribute('number-rows-spanned')),
        ];
        cell = {text: '', repeats, height, bold: boldStyles.has(attribute('style-name'))};
      }
      if (name === 's' || name === 'tab') write(' ');
      if (name === 'p' || name === 'line-break') write('\n');
    },
    text: write,
    close(name) {
      if (name === 'table-row') endRow();
      if (cell === undefined || !name.endsWith('table-cell')) return;
      endCell(cell, name !== 'table-cell');
      cell = undefined;
    },
  });
  return sheetTables(sheets, context);
}
