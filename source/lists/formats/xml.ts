import {Parser} from 'htmlparser2';
import type {Zip} from './zip.ts';

/** Gives an attribute by its name, with or without the prefix. */
export type Attributes = (name: string) => string | undefined;
/** Names come without their prefixes, which differ from program to program. */
export type XmlHandler = {
  readonly open?: (name: string, attribute: Attributes, parent: string) => void;
  readonly text?: (text: string, parent: string) => void;
  readonly close?: (name: string, neverClosed: boolean) => void;
  /** Elements to pass over, with all that is inside them. A prefix and a colon stand for all that have it. */
  readonly ignore?: readonly string[];
};

// Opening many tags without closing them costs the parser quadratic time.
const maxDepth: number = 200;
// Far more than any clue keeps.
const maxTextLength: number = 20_000;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Adds to the text of a cell or paragraph, up to a length that keeps memory small. */
export function extend(text: string, more: string): string {
  return text.length < maxTextLength ? text + more.slice(0, maxTextLength) : text;
}

/** The parser fetches no DTD and expands none of its entities. */
export function xmlParser({open, text, close, ignore = []}: XmlHandler): Parser {
  const path: string[] = [];
  let ignored = 0;
  return new Parser(
    {
      onopentag(tag, attributes) {
        const name = localName(tag);
        if (path.push(name) > maxDepth) throw new Error('The tags never close.');
        if (ignored > 0 || ignore.includes(name) || ignore.includes(tag.slice(0, -name.length))) ignored++;
        else
          open?.(
            name,
            (wanted) => {
              for (const key in attributes) if (localName(key) === wanted) return attributes[key];
              return attributes[wanted];
            },
            path.at(-2) ?? '',
          );
      },
      ontext(part) {
        if (ignored === 0) text?.(part, path.at(-1) ?? '');
      },
      onclosetag(_tag, implied) {
        const name = path.pop() ?? '';
        if (ignored > 0) ignored--;
        else close?.(name, implied);
      },
    },
    {xmlMode: true},
  );
}

export function readXml(zip: Zip, part: string, handler: XmlHandler): void {
  const parser = xmlParser(handler);
  const decoder = new TextDecoder();
  zip.stream(part, (chunk) => parser.write(decoder.decode(chunk, {stream: true})));
  parser.end();
}
