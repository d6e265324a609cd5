import type {Context, Row, Table} from '../rows.ts';
import {documentTables} from './document.ts';
import {checkSize} from './limits.ts';
import type {Line} from './line.ts';
import {type Attributes, extend, readXml} from './xml.ts';
import type {Zip} from './zip.ts';

/** What a style or a paragraph's own settings make of it. */
type Look = {heading?: number; listed?: boolean; depth?: number; bold?: boolean; isContents?: boolean};
type Paragraph = Look & {text: string; boldLength: number};
type OpenTable = {
  readonly rows: Row[];
  cells: string[];
  bold: boolean;
  isHead: boolean;
  span: number;
  continues: boolean;
};

// A paragraph takes as much memory as several cells, so it counts as several against the limit.
const paragraphCost: number = 5;

const isOn = (attribute: Attributes): boolean => !/^(?:0|false|off)$/.test(attribute('val') ?? '');

function applySetting(look: Look, name: string, attribute: Attributes): void {
  const value = Number(attribute('val'));
  if (name === 'outlineLvl') look.heading = value < 6 ? Math.min(value + 2, 6) : undefined;
  if (name === 'numId') look.listed = value !== 0;
  if (name === 'ilvl') look.depth = value * 2;
}

/** A style's id is in the writer's language, but the name of a built-in one is always English. */
function readStyles(zip: Zip): Map<string, Look> {
  const styles = new Map<string, Look>();
  let look: Look = {};
  readXml(zip, 'word/styles.xml', {
    ignore: ['tblStylePr', 'latentStyles'],
    open(name, attribute) {
      const value = attribute('val') ?? '';
      if (name === 'style') {
        look = {};
        styles.set(attribute('styleId') ?? '', look);
      }
      if (name === 'name') Object.assign(look, builtInLook(value));
      if (name === 'basedOn') Object.assign(look, {...styles.get(value), ...look});
      if (name === 'b') look.bold = isOn(attribute);
      applySetting(look, name, attribute);
    },
  });
  return styles;
}

function builtInLook(name: string): Look {
  const level = /^heading ?(\d)$/i.exec(name)?.[1];
  if (level !== undefined) return {heading: Math.min(Number(level) + 1, 6)};
  if (/^(?:sub)?title$/i.test(name)) return {heading: 1};
  const depth = /^list ?(?:bullet|number) ?(\d?)$/i.exec(name)?.[1];
  if (depth !== undefined) return {listed: true, depth: (Number(depth || 1) - 1) * 2};
  return /^toc/i.test(name) ? {isContents: true} : {};
}

export function wordTables(zip: Zip, context: Context): Table[] {
  const {say, log} = context;
  log.note(say.note.formats.word);
  const styles = readStyles(zip);
  const styleOf = (id: string = ''): Look => styles.get(id) ?? builtInLook(id);
  const blocks: Line[] = [];
  // A text box puts paragraphs inside a paragraph, and a cell may hold a table.
  const paragraphs: Paragraph[] = [];
  const tables: OpenTable[] = [];
  let run: {bold?: boolean; hidden?: boolean} | undefined;
  let [line, pieces] = [0, 0];

  function write(text: string): void {
    const paragraph = paragraphs.at(-1);
    if (paragraph === undefined || run === undefined || run.hidden) return;
    const leads = (run.bold ?? paragraph.bold) && paragraph.text.slice(paragraph.boldLength).trim() === '';
    paragraph.text = extend(paragraph.text, text);
    if (leads) paragraph.boldLength = paragraph.text.length;
  }

  function endParagraph({text, boldLength, heading, listed, depth, isContents}: Paragraph): void {
    const table = tables.at(-1);
    if (table !== undefined) {
      table.cells.push(extend(table.cells.pop() ?? '', `${text}\n`));
      table.bold &&= text.slice(boldLength).trim() === '';
      return;
    }
    for (const [index, part] of text.split('\n').entries()) {
      line++;
      if (part.trim() === '') continue;
      const bold = text.slice(0, boldLength).split('\n')[index]?.trim() || undefined;
      const item = listed
        ? {marker: index === 0 ? '' : undefined, depth: (depth ?? 0) + (index === 0 ? 0 : 2)}
        : {};
      if (isContents) log.skip(line, part, say.skip.aside);
      else
        blocks.push(heading ? {line, text: part.trim(), heading} : {line, text: part.trim(), bold, ...item});
    }
  }

  function endCell(table: OpenTable): void {
    const text = table.cells.pop()?.trim() ?? '';
    table.cells.push(table.continues ? (table.rows.at(-1)?.cells[table.cells.length] ?? '') : text);
    for (let more = Math.min(table.span, 50); more > 1; more--) table.cells.push('');
  }

  readXml(zip, zip.has('word/document.xml') ? 'word/document.xml' : 'word/document2.xml', {
    // A fallback repeats a text box for older programs, and the rest are tracked changes and reading aids.
    ignore: ['Fallback', 'del', 'moveFrom', 'pPrChange', 'rPrChange', 'rt'],
    open(name, attribute) {
      const [paragraph, table] = [paragraphs.at(-1), tables.at(-1)];
      if (name === 'p' || name === 'tc') checkSize(++pieces * paragraphCost, say);
      if (name === 'p') paragraphs.push({text: '', boldLength: 0});
      if (name === 'p') run = undefined;
      if (name === 'pStyle' && paragraph) Object.assign(paragraph, styleOf(attribute('val')));
      if (paragraph) applySetting(paragraph, name, attribute);
      if (name === 'r') run = {};
      if (run && name === 'rStyle') run.bold = styleOf(attribute('val')).bold;
      if (run && name === 'b') run.bold = isOn(attribute);
      if (run && name === 'vanish') run.hidden = isOn(attribute);
      if (name === 'tab') write('\t');
      if (name === 'br' || name === 'cr') write('\n');
      if (name === 'noBreakHyphen') write('-');
      if (name === 'tbl')
        tables.push({rows: [], cells: [], bold: true, isHead: false, span: 1, continues: false});
      if (table === undefined) return;
      if (name === 'tr') Object.assign(table, {cells: [], bold: true, isHead: false});
      if (name === 'tc') Object.assign(table, {span: 1, continues: false}).cells.push('');
      if (name === 'tblHeader') table.isHead = isOn(attribute);
      if (name === 'gridSpan') table.span = Number(attribute('val'));
      if (name === 'vMerge') table.continues = attribute('val') !== 'restart';
    },
    text(text, parent) {
      if (parent === 't') write(text.replaceAll('\xa0', ' '));
    },
    close(name) {
      const table = tables.at(-1);
      if (name === 'r') run = undefined;
      if (name === 'p') endParagraph(paragraphs.pop() as Paragraph);
      if (name === 'tc' && table) endCell(table);
      if (name === 'tr')
        table?.rows.push({line: ++line, cells: table.cells, bold: table.bold || table.isHead});
      if (name === 'tbl' && table)
        blocks.push({line: table.rows[0]?.line ?? line, text: '', rows: tables.pop()?.rows});
    },
  });
  return documentTables(blocks, context);
}
