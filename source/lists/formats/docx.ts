import type {Contents, Context, Row} from '../blocks.ts';
import {documentOf} from './document.ts';
import {childOf, childrenOf, type Element, readXml, textIn} from './markup.ts';
import type {Zip} from './zip.ts';

type Run = {readonly text: string; readonly isBold: boolean};

// Word turns "-->" into a character of a font of symbols, in which these are the arrows.
const arrow: RegExp = /^(?:F0)?(?:[DE][0-9A-F]|F[0-8]|AE)$/i;
const signs: Readonly<Record<string, string>> = {tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-', sym: ' '};

const valIn = (element?: Element): string => element?.attributes.val ?? '';
const isOn = (element?: Element): boolean => !!element && !/^(?:0|false|off)$/.test(valIn(element));

/** Tracked changes, a text box's copy for older programs, and the prompt of a field that nobody has filled in. */
const isUnseen = (element: Element): boolean =>
  /^(?:del|moveFrom|Fallback)$/.test(element.name) || isOn(childOf(element, 'sdtPr', 'showingPlcHdr'));

/** The outermost of the elements with these names that the reader sees. */
const seenIn = (element: Element, names: RegExp): Element[] =>
  childrenOf(element).flatMap((it) => (isUnseen(it) ? [] : names.test(it.name) ? it : seenIn(it, names)));

function textOfPart(part: Element): string {
  if (part.name === 'ruby') return textIn(childOf(part, 'rubyBase', 'r', 't'));
  if (part.name === 'sym' && arrow.test(`${part.attributes.char}`)) return ' → ';
  return part.name === 't' ? textIn(part).replaceAll('\xa0', ' ') : (signs[part.name] ?? '');
}

export function contentsIn(zip: Zip, {pace}: Context): Contents {
  const styles = new Map<string, Element>();
  readXml(zip.text('word/styles.xml'), {style: (style) => styles.set(`${style.attributes.styleId}`, style)});
  const styleIdOf = (element: Element): string =>
    valIn(childOf(element, 'pPr', 'pStyle') ?? childOf(element, 'rPr', 'rStyle'));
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
    const style = valIn(childOf(styles.get(styleIdOf(paragraph)), 'name')) || styleIdOf(paragraph);
    const outline = Number(valIn(setting(paragraph, 'pPr', 'outlineLvl')) || 9) + 1;
    const level = /^(?:sub)?title$/i.test(style) ? 0 : Number(/^heading ?(\d)$/i.exec(style)?.[1] ?? outline);
    const [list, indent] = ['numId', 'ilvl'].map((name) => setting(paragraph, 'pPr', 'numPr', name));
    const [isItem, depth] = [isOn(list) || /^list ?(bullet|number)/i.test(style), 2 * Number(valIn(indent))];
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
      const isBelow = merge && valIn(merge) !== 'restart';
      cells.push(isBelow ? (table.at(-1)?.cells[cells.length] ?? '') : joined(runs).trim());
      for (let more = Math.min(Number(valIn(span)), 50); more > 1; more--) cells.push('');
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
