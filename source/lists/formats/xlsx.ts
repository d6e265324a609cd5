import {format, getFormatFromId, isDateFormat} from 'numfmt';
import type {Contents, Pace, Row} from '../blocks.ts';
import {maxColumns, type Sheet, workbookOf} from './workbook.ts';
import {type Attributes, extend, readXml} from './xml.ts';
import type {Zip} from './zip.ts';

type Style = {readonly isBold: boolean; readonly pattern: string};
type Book = {readonly strings: readonly string[]; readonly styles: readonly Style[]; is1904: boolean};

const isSet = (attribute: Attributes, name: string): boolean => /^(?:1|true)$/.test(attribute(name) ?? '');

/** Excel writes a control character as "_x000D_". */
function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

function readStrings(zip: Zip): string[] {
  const strings: string[] = [];
  let text = '';
  readXml(zip, 'xl/sharedStrings.xml', {
    // Japanese text carries its reading in `rPh`.
    ignore: ['rPh'],
    text(part, parent) {
      if (parent === 't') text = extend(text, part);
    },
    close(name) {
      if (name !== 'si') return;
      strings.push(unescaped(text));
      text = '';
    },
  });
  return strings;
}

function readStyles(zip: Zip): Style[] {
  const boldFonts: boolean[] = [];
  // Excel shows its two usual dates in the reader's own way. These read the same in every country.
  const patterns = new Map([
    ['14', 'yyyy-mm-dd'],
    ['22', 'yyyy-mm-dd h:mm'],
  ]);
  const styles: Style[] = [];
  readXml(zip, 'xl/styles.xml', {
    ignore: ['cellStyleXfs', 'dxfs', 'extLst'],
    open(name, attribute) {
      const id = attribute('numFmtId') ?? '0';
      if (name === 'numFmt') patterns.set(id, attribute('formatCode') ?? '');
      if (name === 'font') boldFonts.push(false);
      if (name === 'b') boldFonts[boldFonts.length - 1] = !/0|false/.test(attribute('val') ?? '');
      if (name !== 'xf') return;
      const pattern = patterns.get(id) || getFormatFromId(Number(id)) || 'General';
      styles.push({isBold: boldFonts[Number(attribute('fontId'))] ?? false, pattern});
    },
  });
  return styles;
}

/** "B7" is column 1, from 0, and row 7. */
function placeOf(reference: string): [column: number, row: number] {
  const letters = /^[A-Z]*/.exec(reference)?.[0] ?? '';
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return [column - 1, Number(reference.slice(letters.length))];
}

/** A cell as the spreadsheet shows it. An error shows nothing. */
function shown(
  value: string,
  type: string,
  {pattern = 'General'}: Partial<Style>,
  {strings, is1904}: Book,
): string {
  if (type === 'e' || value === '') return '';
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n' || Number.isNaN(Number(value))) return unescaped(value);
  const daysSince1900 = is1904 && Number(value) >= 1 && isDateFormat(pattern) ? 1462 : 0;
  return format(pattern, Number(value) + daysSince1900, {throws: false}).trim();
}

function readSheet(zip: Zip, part: string, book: Book, pace: Pace): Omit<Sheet, 'name'> {
  const rows = new Map<number, Row & {cells: string[]}>();
  const hiddenRows = new Set<number>();
  const hiddenColumns: boolean[] = Array(maxColumns);
  let row = {line: 0, cells: [] as string[], isBold: true, truths: undefined as number[] | undefined};
  let cell = {column: -1, value: '', type: 'n', style: {} as Partial<Style>, formula: ''};
  let unworked = '';

  /** A cell that is merged downwards, as a subject often is, belongs to each of its rows. */
  function merge(range: string): void {
    const [[left, top] = [0, 0], [, bottom] = [0, 0]] = range.split(':').map(placeOf);
    const text = rows.get(top)?.cells[left];
    for (let below = top + 1; text && below <= bottom && rows.has(below); below++) {
      pace();
      const cells = rows.get(below)?.cells ?? [];
      while (cells.length <= left) cells.push('');
      cells[left] = text;
    }
  }

  function endCell({column, value, type, style, formula}: typeof cell): void {
    if (column >= maxColumns || hiddenColumns[column]) return;
    if (value === '' && type === 'n') unworked ||= formula;
    const text = shown(value, type, style, book);
    if (text.trim() === '') return;
    while (row.cells.length < column) row.cells.push('');
    row.cells.push(text);
    row.isBold &&= style.isBold === true;
    if (type === 'b') row.truths = [...(row.truths ?? []), column];
  }

  readXml(zip, part, {
    ignore: ['rPh', 'extLst'],
    open(name, attribute) {
      if (name === 'c') {
        const column = Math.max(cell.column + 1, placeOf(attribute('r') ?? '')[0]);
        cell = {
          column,
          value: '',
          type: attribute('t') ?? 'n',
          style: book.styles[Number(attribute('s') ?? 0)] ?? {},
          formula: '',
        };
      } else if (name === 'row') {
        row = {
          line: Math.max(Number(attribute('r')) || 0, row.line + 1),
          cells: [],
          isBold: true,
          truths: undefined,
        };
        [cell.column, unworked] = [-1, ''];
        if (isSet(attribute, 'hidden')) hiddenRows.add(row.line);
      } else if (name === 'mergeCell') merge(attribute('ref') ?? '');
      else if (name === 'col' && isSet(attribute, 'hidden'))
        hiddenColumns.fill(true, Number(attribute('min')) - 1, Number(attribute('max')));
    },
    text(text, parent) {
      if (parent === 'v' || parent === 't') cell.value = extend(cell.value, text);
      if (parent === 'f') cell.formula = extend(cell.formula, text);
    },
    close(name) {
      if (name === 'c') endCell(cell);
      if (name !== 'row' || (row.cells.length === 0 && !unworked)) return;
      pace({cells: row.cells.length});
      // A program that writes formulas may leave it to the spreadsheet to work them out.
      rows.set(
        row.line,
        row.cells.length > 0 ? row : {...row, cells: [`=${unworked}`], isBold: false, fault: 'formula'},
      );
    },
  });
  const visible = [...rows.values()].filter(({line}) => !hiddenRows.has(line));
  return {rows: visible, hasHidden: visible.length < rows.size || hiddenColumns.includes(true)};
}

export function excelContents(zip: Zip, pace: Pace): Contents {
  const parts = new Map<string | undefined, string>();
  readXml(zip, 'xl/_rels/workbook.xml.rels', {
    open(_name, attribute) {
      const target = attribute('Target') ?? '';
      parts.set(attribute('Id'), target.startsWith('/') ? target.slice(1) : `xl/${target}`);
    },
  });
  const book: Book = {strings: readStrings(zip), styles: readStyles(zip), is1904: false};
  const sheets: Sheet[] = [];
  readXml(zip, 'xl/workbook.xml', {
    open(tag, attribute) {
      if (tag === 'workbookPr') book.is1904 ||= isSet(attribute, 'date1904');
      if (tag !== 'sheet') return;
      const [name, part] = [unescaped(attribute('name') ?? ''), parts.get(attribute('id')) ?? ''];
      if (/hidden/i.test(attribute('state') ?? '')) sheets.push({name, rows: [], hasHidden: true});
      else if (zip.has(part)) sheets.push({name, ...readSheet(zip, part, book, pace)});
      else throw new Error('A sheet is missing.');
    },
  });
  return workbookOf(sheets);
}
