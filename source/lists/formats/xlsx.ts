import type {Contents, Context, Pace} from '../blocks.ts';
import {maxColumns, putCell, type Sheet, workbookOf} from './workbook.ts';
import {attribute, childOf, childrenOf, type Element, readXml, textIn} from './xml.ts';
import type {Zip} from './zip.ts';

type Style = {readonly isBold: boolean; readonly pattern: string | number};
type Book = {
  readonly strings: string[];
  readonly styles: Style[];
  is1904: boolean;
  formats?: typeof import('numfmt');
};

const isSet = (element: Element, name: string): boolean => /^(?:1|true)$/.test(attribute(element, name));

/** Excel writes a control character as "_x000D_". */
const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

function stringIn(element: Element | undefined): string {
  let text = textIn(childOf(element, 't'));
  for (const run of childrenOf(element, 'r')) text += textIn(childOf(run, 't'));
  return unescaped(text);
}

function readBook(zip: Zip): Book {
  const book: Book = {strings: [], styles: [], is1904: false};
  const boldFonts: boolean[] = [];
  // Excel shows its two usual dates in the reader's own way. These read the same in every country.
  const patterns: Record<number, string> = {14: 'yyyy-mm-dd', 22: 'yyyy-mm-dd h:mm'};
  readXml(zip.text('xl/sharedStrings.xml'), {si: (item) => book.strings.push(stringIn(item))});
  readXml(zip.text('xl/styles.xml'), {
    cellStyleXfs() {},
    dxfs() {},
    font: (font) => boldFonts.push(childrenOf(font, 'b').some((b) => !/0|false/.test(attribute(b, 'val')))),
    numFmt(numFmt) {
      patterns[Number(attribute(numFmt, 'numFmtId'))] = attribute(numFmt, 'formatCode');
    },
    xf(xf) {
      const id = Number(attribute(xf, 'numFmtId'));
      const isBold = boldFonts[Number(attribute(xf, 'fontId'))] ?? false;
      book.styles.push({isBold, pattern: patterns[id] || id});
    },
  });
  return book;
}

/** "B7" is column 1, from 0, and row 7. */
function placeOf(reference: string): [column: number, row: number] {
  const letters = /^[A-Z]*/.exec(reference)?.[0] ?? '';
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return [column - 1, Number(reference.slice(letters.length))];
}

/** A cell as the spreadsheet shows it. An error shows nothing. */
function shown(cell: Element, style: Style['pattern'], {strings, is1904, formats}: Book): string {
  const [type, value] = [cell.attributes.t ?? 'n', textIn(childOf(cell, 'v'))];
  if (type === 'e' || value === '') return stringIn(childOf(cell, 'is'));
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n' || Number.isNaN(Number(value))) return unescaped(value);
  const pattern = typeof style === 'string' ? style : formats?.getFormatFromId(style);
  if (!formats || !pattern) return `${Number(Number(value).toPrecision(15))}`;
  const daysSince1900 = is1904 && Number(value) >= 1 && formats.isDateFormat(pattern) ? 1462 : 0;
  return formats.format(pattern, Number(value) + daysSince1900, {throws: false}).trim();
}

function rowOf(row: Element, line: number, book: Book): Sheet['rows'][number] {
  const cells: string[] = [];
  let [column, isBold, formula] = [-1, true, ''];
  for (const cell of childrenOf(row, 'c')) {
    const {r = '', s = 0, t = 'n'} = cell.attributes;
    const style = book.styles[Number(s)];
    const text = shown(cell, style?.pattern ?? 0, book);
    column = Math.max(column + 1, placeOf(r)[0]);
    putCell(cells, column, text);
    isBold &&= text === '' || style?.isBold === true;
    // A program that writes formulas may leave it to the spreadsheet to work them out.
    if (t === 'n' && text === '') formula ||= textIn(childOf(cell, 'f'));
  }
  const isHidden = isSet(row, 'hidden');
  if (cells.length === 0 && formula) return {line, cells: [`=${formula}`], isHidden, fault: 'formula'};
  return {line, cells, isBold, isHidden};
}

function readSheet(zip: Zip, part: string, {rows, hiddenColumns}: Sheet, book: Book, pace: Pace): void {
  const cellsAt = new Map<number, string[]>();
  readXml(zip.text(part), {
    col(col) {
      const [min, max] = [Number(attribute(col, 'min')), Number(attribute(col, 'max'))];
      for (let at = Math.max(1, min); at <= Math.min(max, maxColumns); at++)
        hiddenColumns[at - 1] = isSet(col, 'hidden');
    },
    row(element) {
      const row = rowOf(
        element,
        Math.max(Number(element.attributes.r) || 0, (rows.at(-1)?.line ?? 0) + 1),
        book,
      );
      pace(row.cells);
      rows.push(row);
      cellsAt.set(row.line, row.cells);
    },
    // A cell that is merged downwards, as a subject often is, belongs to each of its rows.
    mergeCell(merge) {
      const [[left, top] = [0, 0], [, bottom] = [0, 0]] = attribute(merge, 'ref').split(':').map(placeOf);
      for (let line = top + 1; line <= bottom && cellsAt.get(line)?.length; line++) {
        pace(cellsAt.get(top) ?? []);
        putCell(cellsAt.get(line) ?? [], left, cellsAt.get(top)?.[left] ?? '');
      }
    },
  });
}

function readSheets(zip: Zip, book: Book, pace: Pace): Contents {
  const parts = new Map<string, string>();
  const sheets: Sheet[] = [];
  readXml(zip.text('xl/_rels/workbook.xml.rels'), {
    Relationship: ({attributes: {Id = '', Target = ''}}) =>
      parts.set(Id, Target.replace(/^\/?(?:xl\/)?/, 'xl/')),
  });
  readXml(zip.text('xl/workbook.xml'), {
    workbookPr(settings) {
      book.is1904 ||= isSet(settings, 'date1904');
    },
    sheet(element) {
      const [name, part] = [unescaped(attribute(element, 'name')), parts.get(attribute(element, 'id')) ?? ''];
      const sheet = {
        name,
        rows: [],
        hiddenColumns: [],
        isHidden: /hidden/i.test(attribute(element, 'state')),
      };
      if (!sheet.isHidden && !zip.has(part)) throw new Error('A sheet is missing.');
      if (!sheet.isHidden) readSheet(zip, part, sheet, book, pace);
      sheets.push(sheet);
    },
  });
  return workbookOf(sheets);
}

export async function contentsIn(zip: Zip, {pace, timed}: Context): Promise<Contents> {
  const book = timed(() => readBook(zip));
  // Most lists have no number formats, and are spared the time that the library takes to load.
  if (book.styles.some(({pattern}) => !/^(?:0|General|49|@)$/.test(`${pattern}`)))
    book.formats = await import('numfmt');
  return timed(() => readSheets(zip, book, pace));
}
