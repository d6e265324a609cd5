import type {Contents, Context} from '../blocks.ts';
import {ListError} from '../refusal.ts';
import {childOf, childrenOf, type Element, readXml} from './markup.ts';
import {maxColumns, putCell, type Sheet, sheetOf, workbookOf} from './workbook.ts';
import type {Zip} from './zip.ts';

const countOf = ({attributes}: Element, what: string): number =>
  Math.max(1, Math.floor(Number(attributes[`number-${what}`])) || 1);
const isHidden = ({attributes}: Element): boolean => /collapse|filter/.test(`${attributes.visibility}`);

/** Only a cell's own paragraphs are its text: not its comments, nor the shapes that lie on it. */
function shown(node: Element | string): string {
  if (typeof node === 'string') return node;
  if (/^(?:s|tab|line-break)$/.test(node.name)) return ' ';
  if (!/^(?:p|h|span|a|ruby|ruby-base|table-cell)$/.test(node.name)) return '';
  return node.children.map(shown).join('') + (node.name === 'p' ? '\n' : '');
}

/** Empty cells and rows repeat to the edge of the sheet, so they are only counted. */
export function contentsIn(zip: Zip, {pace}: Context): Contents {
  const manifest = zip.text('META-INF/manifest.xml');
  if (manifest.includes('encryption-data')) throw new ListError('password');
  if (/\.(?:text|present|graphics)/.test(zip.text('mimetype') || manifest))
    throw new ListError('oldDocument');
  const [sheets, styles] = [[] as Sheet[], new Map<unknown, Element>()];
  const setting = ({attributes}: Element, kind: string, name: string): unknown =>
    childOf(styles.get(attributes['style-name']), `${kind}-properties`)?.attributes[name];
  /** By column, the text of the last cell that was merged downwards, and the last line that it covers. */
  let merged: Array<[text: string, lastLine: number]> = [];
  let [line, width] = [1, 0];

  function addRow(row: Element): void {
    const cells: string[] = [];
    let [column, isBold] = [0, true];
    for (const cell of childrenOf(row)) {
      const text = cell.attributes['calcext:value-type'] === 'error' ? '' : shown(cell).trim();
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
    const end = width + countOf(column, 'columns-repeated');
    if (isHidden(column)) sheets.at(-1)?.hiddenColumns.fill(true, width, end);
    width = end;
  }

  function addSheet(table: Element): void {
    sheets.push(sheetOf(table.attributes.name ?? '', setting(table, 'table', 'display') === 'false'));
    [line, width, merged] = [1, 0, []];
  }

  const style = (element: Element): unknown => styles.set(element.attributes.name ?? '', element);
  const visitors = {style, 'table-row': addRow, 'table-column': addColumn, shapes() {}, 'dde-links'() {}};
  readXml(zip.text('content.xml'), visitors, {table: addSheet});
  return workbookOf(sheets);
}
