import type {Contents, Pace, Row} from '../blocks.ts';
import {documentOf} from './document.ts';
import {attribute, childOf, childrenOf, type Element, readXml, textIn} from './xml.ts';
import type {Zip} from './zip.ts';

type Run = {readonly text: string; readonly isBold: boolean};

// Word turns "-->" into a character of a font of symbols, in which these are the arrows.
const arrow: RegExp = /^(?:F0)?(?:[DE][0-9A-F]|F[0-8]|AE)$/i;
const signs: Readonly<Record<string, string>> = {tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-', sym: ' '};

const isOn = (element: Element | undefined): boolean =>
  !!element && !/^(?:0|false|off)$/.test(attribute(element, 'val'));

/** Tracked changes, a text box's copy for older programs, and the prompt of a field that nobody has filled in. */
const isUnseen = (element: Element): boolean =>
  /^(?:del|moveFrom|Fallback)$/.test(element.name) || isOn(childOf(element, 'sdtPr', 'showingPlcHdr'));

/** The outermost of the elements with these names that the reader sees. */
function seenIn(element: Element, names: RegExp, found: Element[] = []): Element[] {
  for (const child of element.children) {
    if (typeof child === 'string' || isUnseen(child)) continue;
    if (names.test(child.name)) found.push(child);
    else seenIn(child, names, found);
  }
  return found;
}

function textOfPart(part: Element): string {
  if (part.name === 'ruby') return textIn(childOf(part, 'rubyBase', 'r', 't'));
  if (part.name === 'sym' && arrow.test(attribute(part, 'char'))) return ' → ';
  return part.name === 't' ? textIn(part).replaceAll('\xa0', ' ') : (signs[part.name] ?? '');
}

export function contentsIn(zip: Zip, pace: Pace): Contents {
  const styles = new Map<string, Element>();
  readXml(zip.text('word/styles.xml'), {style: (style) => styles.set(attribute(style, 'styleId'), style)});
  const styleIdOf = (element: Element): string =>
    attribute(childOf(element, 'pPr', 'pStyle') ?? childOf(element, 'rPr', 'rStyle'), 'val');
  /** A paragraph's or a run's own setting, or else its style's. */
  const setting = (element: Element, ...path: string[]): Element | undefined =>
    childOf(element, ...path) ?? childOf(styles.get(styleIdOf(element)), ...path);
  const runsOf = (paragraph: Element): Run[] =>
    seenIn(paragraph, /^r$/).map((run) => ({
      text: isOn(setting(run, 'rPr', 'vanish')) ? '' : childrenOf(run).map(textOfPart).join(''),
      isBold: isOn(setting(run, 'rPr', 'b') ?? setting(paragraph, 'rPr', 'b')),
    }));
  const joined = (runs: readonly Run[]): string => runs.map(({text}) => text).join('');
  const isPlain = ({text, isBold}: Run): boolean => !isBold && text.trim() !== '';
  /** A paragraph whose end is a tracked deletion runs on into the next. */
  const endOf = (paragraph: Element): string => (childOf(paragraph, 'pPr', 'rPr', 'del') ? '' : '\n');
  const pieces: Array<Row | Row[]> = [];
  let [line, unended] = [0, [] as Run[]];

  function addParagraph(paragraph: Element): void {
    const runs = [...unended, ...runsOf(paragraph)];
    unended = endOf(paragraph) ? [] : runs;
    // A style's id is in the writer's language, but the name of a built-in one is always English.
    const style = attribute(childOf(styles.get(styleIdOf(paragraph)), 'name'), 'val') || styleIdOf(paragraph);
    const outline = Number(attribute(setting(paragraph, 'pPr', 'outlineLvl'), 'val') || 9) + 1;
    const level = /^(?:sub)?title$/i.test(style) ? 0 : Number(/^heading ?(\d)$/i.exec(style)?.[1] ?? outline);
    const isItem =
      isOn(setting(paragraph, 'pPr', 'numPr', 'numId')) || /^list ?(?:bullet|number)/i.test(style);
    const depth = 2 * Number(attribute(setting(paragraph, 'pPr', 'numPr', 'ilvl'), 'val'));
    const bold = joined(runs.some(isPlain) ? runs.slice(0, runs.findIndex(isPlain)) : runs).split('\n');
    const fault = /^toc/i.test(style) ? 'aside' : undefined;
    for (const [index, text] of unended.length > 0 ? [] : joined(runs).split('\n').entries()) {
      const item = isItem && (index === 0 ? {marker: '', depth} : {depth: depth + 2});
      const look = level < 7 ? {heading: level + 1} : {boldStart: bold[index]?.trim() || undefined, ...item};
      pace([text]);
      pieces.push({line: ++line, cells: [text.trim()], fault, ...look});
    }
    for (const box of seenIn(paragraph, /^txbxContent$/)) add(box);
  }

  function addRow(row: Element): void {
    const table = pieces.findLast(Array.isArray) ?? [];
    const cells: string[] = [];
    let isBold = true;
    for (const cell of seenIn(row, /^tc$/)) {
      const runs: Run[] = [];
      for (const paragraph of seenIn(cell, /^p$/))
        runs.push(...runsOf(paragraph), {text: endOf(paragraph), isBold});
      const [merge, span] = [childOf(cell, 'tcPr', 'vMerge'), childOf(cell, 'tcPr', 'gridSpan')];
      const isBelow = merge && attribute(merge, 'val') !== 'restart';
      cells.push(isBelow ? (table.at(-1)?.cells[cells.length] ?? '') : joined(runs).trim());
      for (let more = Math.min(Number(attribute(span, 'val')), 50); more > 1; more--) cells.push('');
      isBold &&= !runs.some(isPlain);
    }
    pace(cells);
    table.push({line: ++line, cells, isBold: isBold || isOn(childOf(row, 'trPr', 'tblHeader'))});
  }

  function add(element: Element): void {
    if (element.name === 'tbl') pieces.push([]);
    if (element.name === 'p') addParagraph(element);
    else if (element.name === 'tr') addRow(element);
    else if (!isUnseen(element)) for (const child of seenIn(element, /^(?:p|tbl|tr)$/)) add(child);
  }

  const part = zip.has('word/document.xml') ? 'word/document.xml' : 'word/document2.xml';
  readXml(zip.text(part), {p: add, tr: add, sdt: add, Fallback: add}, {tbl: add});
  addParagraph({name: 'p', attributes: {}, children: []});
  return documentOf('word', pieces);
}
