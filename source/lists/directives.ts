import {ListError} from './error.ts';
import {quote} from './wording.ts';

/** What a file says about itself, in Excel's `sep=` line or in Anki's `#name:value` lines. */
export type Directives = {
  delimiter?: string;
  html?: boolean;
  /** Anki's column names, not yet split. */
  columns?: string;
  deck?: string;
  deckColumn?: number;
  /** Anki's bookkeeping columns, from 0. */
  reserved: number[];
};

export const delimiterNames: ReadonlyMap<string, string> = new Map([
  ['\t', 'tab'],
  ['|', 'pipe'],
  [';', 'semicolon'],
  [',', 'comma'],
  [':', 'colon'],
  [' ', 'space'],
]);

function delimiterOf(value: string): string {
  for (const [delimiter, name] of delimiterNames) {
    if (value.startsWith(delimiter) || value.toLowerCase().startsWith(name)) return delimiter;
  }
  if (/^[~!$%&*+/=@]/.test(value)) return value.charAt(0);
  throw new ListError(`names an unknown separator, ${quote(value)}. Export it with tabs or commas.`);
}

/** Reads the directives, and gives back the text with `sep=` made a comment like the others. */
export function readDirectives(text: string): {directives: Directives; text: string} {
  const directives: Directives = {reserved: []};
  const excel = /^"?sep=(.)/i.exec(text)?.[1];
  if (excel !== undefined)
    return {directives: {...directives, delimiter: delimiterOf(excel)}, text: `#${text}`};
  for (const line of text.slice(0, 10_000).trimStart().split('\n')) {
    if (!line.startsWith('#') && line.trim() !== '') break;
    const [, key = '', value = ''] = /^#([a-z ]+):(.*)/i.exec(line) ?? [];
    const name = key.toLowerCase();
    const column = Number.parseInt(value, 10) - 1;
    if (name === 'separator') directives.delimiter = delimiterOf(value.replace(/^ +(?=\S)/, ''));
    if (name === 'html') directives.html = /true/i.test(value);
    if (name === 'columns') directives.columns = value;
    if (name === 'deck') directives.deck = value;
    if (name === 'deck column' && column >= 0) directives.deckColumn = column;
    if (/^(?:guid|notetype|deck|tags) column$/.test(name) && column >= 0) directives.reserved.push(column);
  }
  return {directives, text};
}
