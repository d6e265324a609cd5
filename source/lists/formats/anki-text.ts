import {ListError} from '../error.ts';
import {allRows, type Context, excerpt, sampleOf, type Table} from '../rows.ts';
import {deckNames, type Note, noteRows} from './anki-notes.ts';
import {looksLikeHtml, withoutHtml} from './html.ts';
import type {Line} from './line.ts';

/** What a file says about itself, in Excel's `sep=` line or in Anki's `#name:value` lines. */
export type Directives = {
  isAnki: boolean;
  delimiter?: string;
  html?: boolean;
  /** Anki's column names, not yet split. */
  columns?: string;
  deck?: string;
  deckColumn?: number;
  /** Anki's bookkeeping columns, from 0. */
  reserved: number[];
};

const named = {tab: '\t', pipe: '|', semicolon: ';', comma: ',', colon: ':', space: ' '} as const;
const directive: RegExp =
  /^#(separator|html|columns|deck|notetype|tags|(?:guid|notetype|deck|tags) column):(.*)/i;

function delimiterOf(value: string, {say}: Context): string {
  for (const [name, delimiter] of Object.entries(named)) {
    if (value.startsWith(delimiter) || value.toLowerCase().startsWith(name)) return delimiter;
  }
  if (/^[~!$%&*+/=@]/.test(value)) return value.charAt(0);
  throw new ListError(say.refuse.unknownSeparator(excerpt(value)));
}

export function ankiDirectives(
  lines: readonly Line[],
  context: Context,
): {directives: Directives; rest: readonly Line[]} {
  const directives: Directives = {isAnki: false, reserved: []};
  const excel = /^"?sep=(.)/i.exec(lines[0]?.text ?? '')?.[1];
  if (excel !== undefined)
    return {directives: {...directives, delimiter: delimiterOf(excel, context)}, rest: lines.slice(1)};
  const read = new Set<Line>();
  for (const line of lines) {
    if (!line.text.startsWith('#')) break;
    const [, key, value = ''] = directive.exec(line.text) ?? [];
    if (key === undefined) continue;
    read.add(line);
    const name = key.toLowerCase();
    const column = Number.parseInt(value, 10) - 1;
    directives.isAnki ||= name !== 'separator';
    if (name === 'separator') directives.delimiter = delimiterOf(value.replace(/^ +(?=\S)/, ''), context);
    if (name === 'html') directives.html = /true/i.test(value);
    if (name === 'columns') directives.columns = value;
    if (name === 'deck') directives.deck = value;
    if (name === 'deck column') directives.deckColumn = column;
    if (name.endsWith(' column')) directives.reserved.push(column);
  }
  return {directives, rest: read.size > 0 ? lines.filter((line) => !read.has(line)) : lines};
}

/** Older exports say nothing about themselves. */
export function hasAnkiMarkup(lines: readonly Line[]): boolean {
  return sampleOf(lines).some(({text}) => /\{\{c[\d,]+::|\[sound:/.test(text));
}

/** Leaves out the bookkeeping columns, so that the columns which remain are the note's fields. */
export function ankiTable(table: Table, directives: Directives, context: Context): Table {
  const rows = [...allRows(table)];
  const {reserved, deckColumn = -1, delimiter = '\t'} = directives;
  const html = directives.html ?? sampleOf(rows).some(({text = ''}) => looksLikeHtml(text));
  if (html) context.log.note(context.say.note.html);
  const fieldsOf = (cells: readonly string[]): string[] =>
    cells.filter((_, index) => !reserved.includes(index));
  const notes = rows.map(
    ({line, cells}): Note => ({
      line,
      fields: fieldsOf(html ? cells.map(withoutHtml) : cells),
      deck: cells[deckColumn] || (directives.deck ?? ''),
    }),
  );
  const names = directives.columns === undefined ? undefined : fieldsOf(directives.columns.split(delimiter));
  return {kind: 'records', rows: noteRows(notes, deckNames(notes), context), names};
}
