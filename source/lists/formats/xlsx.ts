import type {Context, Row, Table} from '../rows.ts';
import {checkSize} from './limits.ts';
import {maxColumns, type Sheet, sheetTables} from './sheets.ts';
import {extend, readXml} from './xml.ts';
import type {Zip} from './zip.ts';

type Style = {readonly bold: boolean; readonly isDate: boolean};
type Book = {
  readonly strings: readonly string[];
  readonly styles: readonly Style[];
  /** Counts what is stored, and refuses the file when that is too much. */
  readonly spend: (cells: number) => void;
};

/** Excel writes a control character as "_x000D_". */
function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

function readStrings(zip: Zip, spend: Book['spend']): string[] {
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
      spend(1);
      strings.push(unescaped(text));
      text = '';
    },
  });
  return strings;
}

function readStyles(zip: Zip): Style[] {
  const boldFonts: boolean[] = [];
  const dateFormats = new Set(['14', '15', '16', '17', '22']);
  const styles: Style[] = [];
  readXml(zip, 'xl/styles.xml', {
    ignore: ['cellStyleXfs', 'dxfs', 'extLst'],
    open(name, attribute) {
      const format = attribute('numFmtId') ?? '';
      if (name === 'numFmt' && /yy|dd|mmm/i.test(attribute('formatCode') ?? '')) dateFormats.add(format);
      if (name === 'font') boldFonts.push(false);
      if (name === 'b') boldFonts[boldFonts.length - 1] = !/0|false/.test(attribute('val') ?? '');
      if (name === 'xf')
        styles.push({bold: boldFonts[Number(attribute('fontId'))] ?? false, isDate: dateFormats.has(format)});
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

function textOf(value: string, type: string, style: Style | undefined, {strings}: Book): string {
  if (type === 's') return value === '' ? '' : (strings[Number(value)] ?? '');
  if (type === 'e') return '';
  // Excel turns the words "true" and "false" into these.
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n' || value === '' || Number.isNaN(Number(value))) return unescaped(value);
  // A date is a count of days, in which 25569 is the first day of 1970.
  const date = style?.isDate ? new Date((Number(value) - 25569) * 86_400_000).toJSON() : null;
  return date?.slice(0, 10) ?? String(Number(Number(value).toPrecision(15)));
}

function readRows(zip: Zip, part: string, book: Book): Row[] {
  const rows = new Map<number, Row & {cells: string[]}>();
  let cells: string[] = [];
  let [line, column, bold, value, type] = [0, -1, true, '', 'n'];
  let style: Style | undefined;

  /** A cell that is merged downwards, as a subject often is, belongs to each of its rows. */
  function merge(range: string): void {
    const [[left, top] = [0, 0], [, bottom] = [0, 0]] = range.split(':').map(placeOf);
    const text = rows.get(top)?.cells[left];
    for (let below = top + 1; text && below <= bottom && rows.has(below); below++) {
      book.spend(1);
      rows.get(below)?.cells.fill(text, left, left + 1);
    }
  }

  readXml(zip, part, {
    ignore: ['rPh', 'extLst'],
    open(name, attribute) {
      if (name === 'row') [line, column, bold, cells] = [Number(attribute('r')) || line + 1, -1, true, []];
      if (name === 'mergeCell') merge(attribute('ref') ?? '');
      if (name !== 'c') return;
      column = Math.max(column + 1, placeOf(attribute('r') ?? '')[0]);
      [value, type, style] = ['', attribute('t') ?? 'n', book.styles[Number(attribute('s') ?? 0)]];
    },
    text(text, parent) {
      if (parent === 'v' || parent === 't') value = extend(value, text);
    },
    close(name) {
      if (name === 'row' && cells.length > 0) {
        book.spend(cells.length + 4);
        rows.set(line, {line, cells, bold});
      }
      const text = name === 'c' && column < maxColumns ? textOf(value, type, style, book) : '';
      if (text.trim() === '') return;
      while (cells.length < column) cells.push('');
      cells.push(text);
      bold &&= style?.bold === true;
    },
  });
  return [...rows.values()];
}

export function excelTables(zip: Zip, context: Context): Table[] {
  let stored = 0;
  const spend = (cells: number): void => {
    stored += cells;
    checkSize(stored, context.say);
  };
  const parts = new Map<string | undefined, string>();
  readXml(zip, 'xl/_rels/workbook.xml.rels', {
    open(_name, attribute) {
      const target = attribute('Target') ?? '';
      parts.set(attribute('Id'), target.startsWith('/') ? target.slice(1) : `xl/${target}`);
    },
  });
  const book: Book = {strings: readStrings(zip, spend), styles: readStyles(zip), spend};
  const sheets: Sheet[] = [];
  readXml(zip, 'xl/workbook.xml', {
    open(name, attribute) {
      if (name !== 'sheet') return;
      const part = parts.get(attribute('id')) ?? '';
      if (!zip.has(part)) throw new Error('A sheet is missing.');
      const hidden = /hidden/i.test(attribute('state') ?? '');
      sheets.push({name: unescaped(attribute('name') ?? ''), hidden, rows: readRows(zip, part, book)});
    },
  });
  return sheetTables(sheets, context);
}
