import {type Block, type Context, excerpt, type Pace, type Row, sampleOf, textOf} from '../blocks.ts';
import {ownColumns} from '../clean-csv.ts';
import {nameIn} from '../column-names.ts';
import {cellsOf, joinQuoted} from '../quoted-cells.ts';
import {ListError} from '../refusal.ts';
import {deckNames, type Note, noteRows} from './anki-notes.ts';

const empty: RegExp = /^(?:[\s,;|]*|"",[",]*)$/;
const html: RegExp = /<\/(?:b|i|u|div|span|p|em|strong)>|<br ?\/?>|&nbsp;|\[sound:/;
const directive: RegExp =
  /^#(separator|html|columns|deck|notetype|tags|(?:guid|notetype|deck|tags) column):(.*)/i;
const named = {tab: '\t', pipe: '|', semicolon: ';', comma: ',', colon: ':', space: ' '} as const;

function linesOf(text: string, pace: Pace): Row[] {
  const rows: Row[] = [];
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    if (end > start) pace({cells: 1});
    if (end > start) rows.push({line, cells: [text.slice(start, end)]});
    start = end + 1;
  }
  return rows;
}

/** Quizlet can put a semicolon between its cards, and so export them all on one line. */
function isCardLine(text: string): boolean {
  const cards = text.includes('\n') ? [] : text.slice(0, 5000).split(';').slice(0, -1);
  const arePaired = [/\t/, /,\S/, / - /].some(
    (mark) => cards.filter((card) => mark.test(card)).length * 2 > cards.length,
  );
  return arePaired && text.split(/\t|,\S| - /, 3).length > 2;
}

function delimiterOf(value: string): string {
  const text = value.replace(/^ +(?=\S)/, '');
  const found = Object.entries(named).find(
    ([name, mark]) => text.startsWith(mark) || text.toLowerCase().startsWith(name),
  );
  if (found === undefined && !/^[~!$%&*+/=@]/.test(text))
    throw new ListError('unknownSeparator', excerpt(text));
  return found?.[1] ?? text.charAt(0);
}

const cellsIn = (row: Row, delimiter: string): string[] =>
  cellsOf(textOf(row), delimiter) ?? textOf(row).split(delimiter);

/** Anki's "Notes in Plain Text". Its bookkeeping columns are left out, so that those which remain are the note's fields. */
function ankiBlock(
  rows: readonly Row[],
  said: ReadonlyMap<string, string>,
  plain: (text: string) => string,
  context: Context,
): Block {
  const delimiter = delimiterOf(
    context.options.separator ??
      said.get('separator') ??
      (rows.some((row) => textOf(row).includes('\t')) ? '\t' : ';'),
  );
  const columnOf = (key: string): number =>
    key.endsWith(' column') ? Number.parseInt(said.get(key) ?? '', 10) - 1 : -1;
  const reserved = [...said.keys()].map(columnOf);
  const fieldsOf = (cells: readonly string[]): string[] =>
    cells.filter((_, index) => !reserved.includes(index));
  const notes = rows.map((row): Note => {
    const cells = cellsIn(row, delimiter);
    context.pace();
    return {
      line: row.line,
      fields: fieldsOf(cells).map(plain),
      deck: cells[columnOf('deck column')] || (said.get('deck') ?? ''),
    };
  });
  const names = said.get('columns')?.split(delimiter);
  return {kind: 'records', rows: noteRows(notes, deckNames(notes), context), names: names && fieldsOf(names)};
}

/** Reads plain text, CSV and the exports of flash-card programs, and heeds what they say about themselves. */
export async function textBlock(text: string, context: Context): Promise<Block> {
  const {options, pace} = context;
  const isFilled = (row: Row): boolean => !empty.test(textOf(row));
  if (options.onePerLine) return {kind: 'lines', rows: linesOf(text, pace).filter(isFilled)};
  const all = joinQuoted(linesOf(isCardLine(text.trim()) ? text.replaceAll(';', '\n') : text, pace)).filter(
    isFilled,
  );
  const first = all[0] ? textOf(all[0]).slice(0, 300) : '';
  // The game's own CSV has no comments, markers or markup, whatever its cells look like.
  const own = [...',;\t|'].find((delimiter) => ownColumns(cellsOf(first, delimiter) ?? []));
  if (own) return {kind: 'cells', rows: all.map((row) => ({...row, cells: cellsIn(row, own)}))};
  const excel = /^"?sep=(.)/i.exec(first)?.[1];
  if (excel) return {kind: 'lines', rows: all.slice(1), separator: delimiterOf(excel)};

  const bodyStart = all.findIndex((row) => !textOf(row).startsWith('#'));
  const directives = all
    .slice(0, bodyStart < 0 ? all.length : bodyStart)
    .map((row) => directive.exec(textOf(row)));
  const said = new Map(
    directives.flatMap((found) => (found ? [[found[1]?.toLowerCase() ?? '', found[2] ?? '']] : [])),
  );
  const rows = all.filter((_, index) => !directives[index]);
  const has = (markup: RegExp): boolean => sampleOf(rows).some((row) => markup.test(textOf(row)));
  // Older exports say nothing about themselves.
  const isHtml = said.has('html') ? /true/i.test(said.get('html') ?? '') : has(html);
  const plain = isHtml ? (await import('./html.ts')).withoutHtml : (field: string): string => field;
  if (said.size > Number(said.has('separator')) || has(/\{\{c[\d,]+::|\[sound:/))
    return ankiBlock(
      rows.filter((row) => !textOf(row).startsWith('# ')),
      said,
      plain,
      context,
    );
  const names = first.slice(1).split(/[,;\t|]/);
  // "# clue;word" above a table is its header.
  if (rows[0] && /^# ?\p{L}/u.test(first) && names.length > 1 && names.every(nameIn))
    rows[0] = {...rows[0], cells: [first.slice(1)]};
  const separator = said.has('separator') ? delimiterOf(said.get('separator') ?? '') : undefined;
  return {
    kind: 'lines',
    rows: isHtml ? rows.map((row) => ({...row, cells: row.cells.map(plain)})) : rows,
    separator,
  };
}
