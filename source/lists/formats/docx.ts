import type {Contents, Pace, Row} from '../blocks.ts';
import {documentOf} from './document.ts';
import {type Attributes, extend, readXml} from './xml.ts';
import type {Zip} from './zip.ts';

/** What a style or a paragraph's own settings make of it. */
type Look = {heading?: number; listed?: boolean; depth?: number; bold?: boolean; isContents?: boolean};
type Paragraph = Look & {text: string; boldLength: number; isUnended?: boolean};
type OpenTable = {
  readonly rows: Row[];
  cells: string[];
  bold: boolean;
  isHead: boolean;
  span: number;
  continues: boolean;
};

// Word turns "-->" into a character of a font of symbols, in which these are the arrows.
const arrow: RegExp = /^(?:F0)?(?:[DE][0-9A-F]|F[0-8]|AE)$/i;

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

function rowsOf(
  {text, boldLength, heading, listed, depth = 0, isContents}: Paragraph,
  firstLine: number,
): Row[] {
  const boldStarts = text.slice(0, boldLength).split('\n');
  return text.split('\n').map((part, index) => {
    const boldStart = boldStarts[index]?.trim() || undefined;
    const item = listed ? {marker: index === 0 ? '' : undefined, depth: depth + (index === 0 ? 0 : 2)} : {};
    const look = heading ? {heading} : {boldStart, isBold: boldStart === part.trim(), ...item};
    return {line: firstLine + index, cells: [part.trim()], ...look, fault: isContents ? 'aside' : undefined};
  });
}

function endCell(table: OpenTable): void {
  const text = table.cells.pop()?.trim() ?? '';
  table.cells.push(table.continues ? (table.rows.at(-1)?.cells[table.cells.length] ?? '') : text);
  for (let more = Math.min(table.span, 50); more > 1; more--) table.cells.push('');
}

export function wordContents(zip: Zip, pace: Pace): Contents {
  const styles = readStyles(zip);
  const styleOf = (id: string = ''): Look => styles.get(id) ?? builtInLook(id);
  const pieces: Array<Row | Row[]> = [];
  // A text box puts paragraphs inside a paragraph, and a cell may hold a table.
  const paragraphs: Paragraph[] = [];
  const tables: OpenTable[] = [];
  /** For each open field of a form, or tracked deletion, whether its text is not the writer's own. */
  const unseen: boolean[] = [];
  /** The text of paragraphs whose ends were deleted, which the next goes on from. */
  let unended = '';
  let run: {bold?: boolean; hidden?: boolean} | undefined;
  let line = 0;

  function write(text: string): void {
    const paragraph = paragraphs.at(-1);
    if (paragraph === undefined || run === undefined || run.hidden || unseen.includes(true)) return;
    const leads = (run.bold ?? paragraph.bold) && paragraph.text.slice(paragraph.boldLength).trim() === '';
    paragraph.text = extend(paragraph.text, text);
    if (leads) paragraph.boldLength = paragraph.text.length;
  }

  function endParagraph(paragraph: Paragraph): void {
    const {text, boldLength, isUnended} = paragraph;
    const table = tables.at(-1);
    pace({cells: 1});
    if (table !== undefined) {
      table.cells.push(extend(table.cells.pop() ?? '', isUnended ? text : `${text}\n`));
      table.bold &&= text.slice(boldLength).trim() === '';
    } else if (isUnended) unended = text;
    else {
      const rows = rowsOf(paragraph, line + 1);
      pieces.push(...rows);
      line += rows.length;
    }
  }

  function openInParagraph(name: string, attribute: Attributes, parent: string, paragraph: Paragraph): void {
    if (name === 'pStyle') Object.assign(paragraph, styleOf(attribute('val')));
    if (name === 'del' && parent === 'rPr') paragraph.isUnended = true;
    applySetting(paragraph, name, attribute);
    if (name === 'r') run = {};
    if (run && name === 'rStyle') run.bold = styleOf(attribute('val')).bold;
    if (run && name === 'b') run.bold = isOn(attribute);
    if (run && name === 'vanish') run.hidden = isOn(attribute);
    if (name === 'tab') write('\t');
    if (name === 'br' || name === 'cr') write('\n');
    if (name === 'noBreakHyphen') write('-');
    if (name === 'sym') write(arrow.test(attribute('char') ?? '') ? ' → ' : ' ');
  }

  readXml(zip, zip.has('word/document.xml') ? 'word/document.xml' : 'word/document2.xml', {
    // A fallback repeats a text box for older programs, and the rest are tracked changes and reading aids.
    ignore: ['Fallback', 'moveFrom', 'pPrChange', 'rPrChange', 'rt'],
    open(name, attribute, parent) {
      const [paragraph, table] = [paragraphs.at(-1), tables.at(-1)];
      if (name === 'sdt' || name === 'del') unseen.push(name === 'del');
      if (name === 'showingPlcHdr') unseen.fill(isOn(attribute), -1);
      if (name === 'p') {
        paragraphs.push({text: unended, boldLength: 0});
        [run, unended] = [undefined, ''];
      } else if (paragraph) openInParagraph(name, attribute, parent, paragraph);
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
      if (name === 'sdt' || name === 'del') unseen.pop();
      if (name === 'p') endParagraph(paragraphs.pop() as Paragraph);
      if (name === 'body') endParagraph({text: unended, boldLength: 0});
      if (name === 'tc' && table) endCell(table);
      if (name === 'tr')
        table?.rows.push({line: ++line, cells: table.cells, isBold: table.bold || table.isHead});
      if (name === 'tbl') pieces.push(tables.pop()?.rows ?? []);
    },
  });
  return documentOf('word', pieces);
}
