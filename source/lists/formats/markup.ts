import {DomUtils, Parser, parseDocument} from 'htmlparser2';

/** Names come without their prefixes, which differ from program to program. */
export type Element = {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: Array<Element | string>;
  isClosed?: boolean;
};

type Visitors = Readonly<Record<string, (element: Element) => void>>;

// Opening many tags without closing them costs the parser quadratic time.
const limits = {depth: 200, htmlLength: 8000} as const;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/**
 * Gives each visitor the elements of its name, one at a time, so that a long file is never one tree.
 * Those in `opening` get theirs as it opens, without its contents. The parser fetches and expands no DTD.
 */
export function readXml(text: string, visitors: Visitors, opening: Visitors = {}): void {
  const open: Element[] = [];
  function onopentag(tag: string, attributes: Record<string, string | undefined>): void {
    for (const key in attributes) if (key.includes(':')) attributes[localName(key)] = attributes[key];
    const element: Element = {name: localName(tag), attributes, children: [], isClosed: false};
    open.at(-1)?.children.push(element);
    if (open.length > 0 || Object.hasOwn(visitors, element.name)) open.push(element);
    else if (Object.hasOwn(opening, element.name)) opening[element.name]?.(element);
    if (open.length > limits.depth) throw new Error('The tags never close.');
  }
  function onclosetag(_tag: string, isImplied: boolean): void {
    const element = open.pop();
    if (element) element.isClosed = !isImplied;
    if (element && open.length === 0) visitors[element.name]?.(element);
  }
  const ontext = (part: string): unknown => open.at(-1)?.children.push(part);
  new Parser({onopentag, ontext, onclosetag}, {xmlMode: true}).end(text);
}

/** The children with a name, or with any. */
export const childrenOf = (element: Element | undefined, name?: string): Element[] =>
  (element?.children ?? []).filter((c): c is Element => typeof c !== 'string' && (!name || c.name === name));

export const childOf = (element: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((found, name) => childrenOf(found, name)[0], element);

/** An element's own text, without that of its children. */
export const textIn = (element: Element | undefined): string =>
  element?.children.filter((child) => typeof child === 'string').join('') ?? '';

/** The words of a flash card's field, without its tags, sounds and readings. */
export function withoutHtml(html: string): string {
  if (!/[<&[]/.test(html)) return html;
  const seen = html.slice(0, limits.htmlLength).replace(/\[sound:[^[\]]*\]|<rt\b[^<]*/gi, '');
  return DomUtils.innerText(parseDocument(seen.replace(/<\/?(?:br|div|p|li|tr|td|hr)\b/gi, ' $&')).children);
}
