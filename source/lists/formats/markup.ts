import {DomUtils, Parser, parseDocument} from 'htmlparser2';

/** Names come without their prefixes, which differ from program to program. */
export type Element = {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: Array<Element | string>;
  isClosed?: boolean;
};

/** Hands over a text piece by piece. */
export type Source = (write: (text: string) => void) => void;
type Visitors = Readonly<Record<string, (element: Element) => void>>;

// Opening many tags without closing them costs the parser quadratic time.
const limits = {depth: 200, htmlLength: 8000} as const;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/**
 * Gives each visitor the elements of its name, one at a time, so that a long file is never in memory whole.
 * Those in `opening` get theirs as it opens, without its contents. The parser fetches and expands no DTD.
 */
export function readXml(source: Source, visitors: Visitors, opening: Visitors = {}): void {
  const open: Element[] = [];
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        for (const key in attributes)
          if (key.includes(':')) attributes[localName(key)] = `${attributes[key]}`;
        const element: Element = {name: localName(tag), attributes, children: [], isClosed: false};
        open.at(-1)?.children.push(element);
        if (open.length > 0 || Object.hasOwn(visitors, element.name)) open.push(element);
        else if (Object.hasOwn(opening, element.name)) opening[element.name]?.(element);
        if (open.length > limits.depth) throw new Error('The tags never close.');
      },
      ontext: (text) => open.at(-1)?.children.push(text),
      onclosetag(_tag, isImplied) {
        const element = open.pop();
        if (element) element.isClosed = !isImplied;
        if (element && open.length === 0) visitors[element.name]?.(element);
      },
    },
    {xmlMode: true},
  );
  source((text) => parser.write(text));
  parser.end();
}

/** The children with a name, or with any. */
export const childrenOf = (element: Element | undefined, name?: string): Element[] =>
  (element?.children.filter((child) => typeof child !== 'string' && (!name || child.name === name)) ??
    []) as Element[];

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
