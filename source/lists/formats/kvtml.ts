import type {Contents, Context, Row} from '../blocks.ts';
import {childOf, childrenOf, type Element, readXml, textIn} from './markup.ts';

/** Version 1 has an original and its translations, and version 2 numbers them. An entry may lack one. */
function sidesOf(entry: Element | undefined): Array<Element | undefined> {
  const sides: Element[] = [];
  for (const side of childrenOf(entry).filter(({name}) => /^(?:o|t|translation)$/.test(name)))
    sides[Math.max(sides.length, Math.min(Number(side.attributes.id) || 0, 50))] = side;
  return [...sides.slice(0, 50)];
}

const isActive = (entry: Element): boolean =>
  !/true|1/.test(entry.attributes.i ?? textIn(childOf(entry, 'deactivated') ?? childOf(entry, 'inactive')));

/** KHangMan's and Parley's files. Each language is a column, and the entries' comments make one more. */
export function contentsIn(text: string, {options}: Context): Contents {
  const [entries, titles, languages]: [Element[], string[], string[]] = [[], [], []];
  const entry = (element: Element): unknown => sidesOf(element).length > 0 && entries.push(element);
  const title = (element: Element): unknown => titles.push(element.attributes.title ?? textIn(element));
  const locale = (element: Element): unknown => languages.push(textIn(element));
  readXml(text, {e: entry, entry, title, locale}, {kvtml: title});
  const answer = (options.answerColumn ?? 1) - 1;
  const commentOn = (element: Element): string => textIn(childOf(sidesOf(element)[answer], 'comment')).trim();
  const width = entries.reduce((widest, each) => Math.max(widest, sidesOf(each).length), 0);
  const [other, hasComments] = [answer === 0 ? 1 : 0, entries.some(commentOn)];
  // Some of KDE's own lists have every entry switched off, by mistake.
  const hasActive = entries.some(isActive);
  // An editor that was given no title writes the file's name in its place.
  const subject = titles.find(Boolean)?.replace(/^.*\.kvtml\s*$/is, '');
  const rows = entries.map((element, index): Row => {
    const sides = sidesOf(element);
    const cells = Array.from({length: width}, (_, at) => textIn(childOf(sides[at], 'text') ?? sides[at]));
    if (hasComments) cells.push(commentOn(element) || (cells[other] ?? ''));
    const fault = hasActive && !isActive(element) ? 'deactivated' : undefined;
    return {line: index + 1, cells, subject, fault: element.isClosed ? fault : 'openEntry'};
  });
  const clue = hasComments ? width : other;
  const columns = rows[0]?.cells.map((_, at) => (at === answer ? 'answer' : at === clue ? 'clue' : 'unused'));
  languages.push(...sidesOf(entries[0]).map((side) => side?.attributes.l ?? ''));
  return {format: 'kvtml', blocks: [{kind: 'records', rows, columns}], languages};
}
