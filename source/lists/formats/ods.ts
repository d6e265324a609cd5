import type {Contents, Pace} from '../blocks.ts';
import {ListError} from '../refusal.ts';
import {maxColumns, putCell, type Sheet, workbookOf} from './workbook.ts';
import {attribute, childOf, childrenOf, type Element, readXml} from './xml.ts';
import type {Zip} from './zip.ts';

const countOf = (element: Element, what: string): number =>
  Math.max(1, Math.floor(Number(attribute(element, `number-${what}`))) || 1);
const isHidden = (element: Element): boolean => /collapse|filter/.test(attribute(element, 'visibility'));

/** Only a cell's own paragraphs are its text: not its comments, nor the shapes that lie on it. */
function shown(node: Element | string): string {
  if (typeof node === 'string') return node;
  if (/^(?:s|tab|line-break)$/.test(node.name)) return ' ';
  const text = /^(?:p|h|span|a|ruby|ruby-base|table-cell)$/.test(node.name)
    ? node.children.map(shown).join('')
    : '';
  return node.name === 'p' ? `${text}\n` : text;
}

/** Empty cells and rows repeat to the edge of the sheet, so they are only counted. */
export function contentsIn(zip: Zip, pace: Pace): Contents {
  const check = (entry: Element): void => {
    if (entry.name === 'encryption-data') throw new ListError('password');
    const kind = attribute(entry, 'full-path') === '/' ? attribute(entry, 'media-type') : '';
    if (/\.(?:text|presentation|graphics)/.test(kind)) throw new ListError('oldDocument');
  };
  readXml(zip.text('META-INF/manifest.xml'), {}, {'encryption-data': check, 'file-entry': check});
  const sheets: Sheet[] = [];
  const styles = new Map<string, Element>();
  const setting = (element: Element, kind: string, name: string): string =>
    attribute(childOf(styles.get(attribute(element, 'style-name')), `${kind}-properties`), name);
  /** By column, the text of the last cell that was merged downwards, and the last line that it covers. */
  let merged: Array<[text: string, lastLine: number]> = [];
  let line = 1;

  function addRow(row: Element): void {
    const cells: string[] = [];
    let [column, isBold] = [0, true];
    for (const cell of childrenOf(row)) {
      const text = attribute(cell, 'calcext:value-type') === 'error' ? '' : shown(cell).trim();
      const [end, height] = [column + countOf(cell, 'columns-repeated'), countOf(cell, 'rows-spanned')];
      for (; column < Math.min(end, maxColumns) && (text || cell.name !== 'table-cell'); column++) {
        if (height > 1) merged[column] = [text, line + height - 1];
        const [above = '', lastLine = 0] = merged[column] ?? [];
        putCell(cells, column, lastLine >= line ? above : text);
      }
      column = end;
      isBold &&= text === '' || setting(cell, 'text', 'font-weight') === 'bold';
    }
    pace(cells);
    // A row that repeats adds no new word.
    if (cells.length > 0) sheets.at(-1)?.rows.push({line, cells, isBold, isHidden: isHidden(row)});
    line += countOf(row, 'rows-repeated');
  }

  function addColumn(column: Element): void {
    const hidden = sheets.at(-1)?.hiddenColumns ?? [];
    for (let left = countOf(column, 'columns-repeated'); left > 0 && hidden.length < maxColumns; left--)
      hidden.push(isHidden(column));
  }

  function addSheet(table: Element): void {
    const isHidden = setting(table, 'table', 'display') === 'false';
    sheets.push({name: attribute(table, 'name'), rows: [], hiddenColumns: [], isHidden});
    [line, merged] = [1, []];
  }

  const style = (element: Element): unknown => styles.set(attribute(element, 'name'), element);
  const visitors = {style, 'table-row': addRow, 'table-column': addColumn, shapes() {}, 'dde-links'() {}};
  readXml(zip.text('content.xml'), visitors, {table: addSheet});
  return workbookOf(sheets);
}
