import type {Contents, Context, Pace} from '../blocks.ts';
import {childOf, childrenOf, type Element, readXml, textIn} from './markup.ts';
import {putCell, type Sheet, sheetOf, workbookOf} from './workbook.ts';
import type {Zip} from './zip.ts';

type Style = {readonly isBold?: boolean; readonly pattern?: string | number};
type Book = {strings: string[]; styles: Style[]; is1904: boolean; formats?: typeof import('numfmt')};

const isSet = (flag: string | undefined): boolean => flag === '1' || flag === 'true';

/** Excel writes a control character as "_x000D_". */
const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

const stringIn = (element: Element | undefined): string =>
  unescaped([element, ...childrenOf(element, 'r')].map((run) => textIn(childOf(run, 't'))).join(''));

function readBook(zip: Zip, is1904: boolean): Book {
  const [book, boldFonts]: [Book, boolean[]] = [{strings: [], styles: [], is1904}, []];
  // Excel shows its two usual dates in the reader's own way. These read the same in every country.
  const patterns = new Map(Object.entries({14: 'yyyy-mm-dd', 22: 'yyyy-mm-dd h:mm'}));
  readXml(zip.text('xl/sharedStrings.xml'), {si: (item) => book.strings.push(stringIn(item))});
  readXml(zip.text('xl/styles.xml'), {
    cellStyleXfs() {},
    dxfs() {},
    font: (font) => boldFonts.push(childrenOf(font, 'b').some(({attributes: {val = '1'}}) => isSet(val))),
    numFmt: ({attributes: {numFmtId = '', formatCode = ''}}) => patterns.set(numFmtId, formatCode),
    xf: ({attributes: {numFmtId: id = '0', fontId = 0}}) =>
      book.styles.push({isBold: boldFonts[+fontId], pattern: patterns.get(id) ?? +id}),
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
function shown(cell: Element, style: Style, {strings, is1904, formats}: Book): string {
  const [type, value] = [cell.attributes.t ?? 'n', textIn(childOf(cell, 'v'))];
  if (type === 'e' || value === '') return stringIn(childOf(cell, 'is'));
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n' || Number.isNaN(Number(value))) return unescaped(value);
  const pattern = typeof style.pattern === 'number' ? formats?.getFormatFromId(style.pattern) : style.pattern;
  if (!formats || !pattern) return `${Number(Number(value).toPrecision(15))}`;
  const daysSince1900 = is1904 && Number(value) >= 1 && formats.isDateFormat(pattern) ? 1462 : 0;
  return formats.format(pattern, Number(value) + daysSince1900, {throws: false}).trim();
}

function readSheet(xml: string, {rows, hiddenColumns}: Sheet, book: Book, pace: Pace): void {
  const cellsAt = new Map<number, string[]>();
  readXml(xml, {
    col: ({attributes: {min = 0, max = 0, hidden}}) => hiddenColumns.fill(isSet(hidden), +min - 1, +max),
    row(row) {
      const line = Math.max(Number(row.attributes.r) || 0, (rows.at(-1)?.line ?? 0) + 1);
      const cells: string[] = [];
      let [column, isBold, formula] = [-1, true, ''];
      for (const cell of childrenOf(row, 'c')) {
        const {r = '', s = 0, t = 'n'} = cell.attributes;
        const text = shown(cell, book.styles[Number(s)] ?? {}, book);
        column = Math.max(column + 1, placeOf(r)[0]);
        putCell(cells, column, text);
        isBold &&= text === '' || book.styles[Number(s)]?.isBold === true;
        // A program that writes formulas may leave it to the spreadsheet to work them out.
        if (t === 'n' && text === '') formula ||= textIn(childOf(cell, 'f'));
      }
      const fault = cells.length === 0 && formula ? 'formula' : undefined;
      if (fault) cells.push(`=${formula}`);
      pace(cells);
      cellsAt.set(line, cells);
      rows.push({line, cells, isBold, fault, isHidden: isSet(row.attributes.hidden)});
    },
    // A cell that is merged downwards, as a subject often is, belongs to each of its rows.
    mergeCell({attributes: {ref = ''}}) {
      const [[left, top] = [0, 0], [, bottom] = [0, 0]] = ref.split(':').map(placeOf);
      for (let line = top + 1; line <= bottom && cellsAt.get(line)?.length; line++) {
        pace(cellsAt.get(top) ?? []);
        putCell(cellsAt.get(line) ?? [], left, cellsAt.get(top)?.[left] ?? '');
      }
    },
  });
}

export async function contentsIn(zip: Zip, {pace, timed}: Context): Promise<Contents> {
  const [index, targets, sheets] = [zip.text('xl/workbook.xml'), new Map<string, string>(), [] as Sheet[]];
  const book = readBook(zip, /date1904=.(?:1|true)/.test(index));
  const link = ({attributes: {Id = '', Target = ''}}: Element): unknown => targets.set(Id, Target);
  readXml(zip.text('xl/_rels/workbook.xml.rels'), {Relationship: link});
  function sheet({attributes: {name = '', id = '', state = ''}}: Element): void {
    const [part = '', isHidden] = [targets.get(id)?.replace(/^\/?(?:xl\/)?/, 'xl/'), /hidden/i.test(state)];
    sheets.push(sheetOf(unescaped(name), isHidden));
    if (!isHidden && !zip.has(part)) throw new Error('A sheet is missing.');
    if (!isHidden) readSheet(zip.text(part), sheets.at(-1) as Sheet, book, pace);
  }
  // Most lists have no number formats, and are spared the time that the library takes to load.
  const hasFormats = book.styles.some(({pattern}) => !/^(?:0|General|49|@)$/.test(`${pattern}`));
  book.formats = await (hasFormats ? import('numfmt') : undefined);
  timed(() => readXml(index, {sheet}));
  return workbookOf(sheets);
}
