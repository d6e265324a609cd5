import {checkAnswer} from '../../words/answer.ts';
import {type Block, type Context, distinctNames, type Row, sampleOf, textOf} from '../blocks.ts';
import {ownColumns} from '../clean-csv.ts';
import {cellsOf, separatorNamed} from '../cut.ts';

const html: RegExp = /<\/(?:b|i|u|div|span|p|em|strong)>|<br ?\/?>|&nbsp;|\[sound:/;
// Excel's one line about a file, and Anki's several.
const directive: RegExp =
  /^(?:"?(sep)=|#(separator|html|columns|deck|notetype|tags|(?:guid|notetype|deck|tags) column):)(.*)/i;
// Quizlet can put a semicolon between its cards, and so export them all on one line.
const cardLine: RegExp =
  /^[^;\n]{1,99}?(?:\t|,(?! )| - )[^;\n]{1,999};[^;\n]{1,99}?(?:\t|,(?! )| - )[^\n]*\n*$/;
// Matches a cloze with no other inside it, so that nested ones are undone from the inside out.
const cloze: RegExp = /\{\{c[\d,]+::((?:(?!\{\{c\d|\}\}).)*)\}\}/s;

/** A cloze note hides words inside its sentence. The first that can be played is the answer, and the rest its clue. */
function fromCloze(field: string): {answer: string; clue: string} {
  let [answer, clue] = ['', field.slice(0, 4000)];
  while (cloze.test(clue)) {
    clue = clue.replace(cloze, (_, inside: string) => {
      const hidden = inside.split('::')[0]?.trim() ?? '';
      if ('answer' in checkAnswer(hidden)) answer ||= hidden;
      return hidden === answer ? '___' : hidden;
    });
  }
  return {answer, clue};
}

/** Each note comes with its fields as plain text, and the path of its deck, such as "French::Pets". */
export function noteRows(notes: readonly Row[], {answerColumn = 1, clueColumn}: Context['options']): Row[] {
  const subjects = distinctNames(new Map(notes.map(({subject}) => [subject, subject?.split('::') ?? ['']])));
  return notes.map(({line, cells: fields, subject}): Row => {
    const row = {line, cells: fields, subject: subjects.get(subject)};
    const field = fields.find((text) => cloze.test(text.slice(0, 4000)));
    if (field === undefined) return row;
    if (field.includes('::image-occlusion:')) return {...row, fault: 'picture'};
    const found = fromCloze(field);
    // The user may ask for another field, such as the aside on the back.
    const chosen = fields[answerColumn - 1];
    const answer = answerColumn > 1 && chosen !== field ? (chosen ?? '') : found.answer;
    return {...row, entry: {answer, clue: clueColumn === undefined ? found.clue : fields[clueColumn - 1]}};
  });
}

// A cell in quotes may take several lines, but a quote that never closes spoils only its own.
// Programs that write tabs seldom write quotes, so a line with a tab before its first quote is a row.
const record: RegExp =
  /^#[ #].*|^(?:[^"\n]+|(?<=(?:^|[,;\t|]) *)"(?:[^"\n]|""|\n(?![^"\t\n]*\t)){0,9999}" *(?=[,;\t|]|$)|")*/gm;

function rowsOf(text: string, pattern: RegExp, {pace}: Context): Row[] {
  const rows: Row[] = [];
  let line = 0;
  for (const [found] of text.matchAll(pattern)) {
    const row = {line: ++line, cells: [found]};
    pace(row.cells);
    if (found.includes('\n')) line += found.split('\n').length - 1;
    if (/[^\s,;|"]/.test(found)) rows.push(line > row.line ? {...row, lastLine: line} : row);
  }
  return rows;
}

/** Reads plain text, CSV and the exports of flash-card programs, and heeds what they say about themselves. */
export function textBlock(text: string, withoutHtml: (html: string) => string, context: Context): Block {
  const {options} = context;
  if (options.onePerLine || options.raw) return {kind: 'lines', rows: rowsOf(text, /^.*/gm, context)};
  const all = rowsOf(cardLine.test(text) ? text.replaceAll(';', '\n') : text, record, context);
  const cellsIn = (row: Row, mark: string): readonly string[] => cellsOf(textOf(row), mark).cells;
  // The game's own CSV has no comments, markers or markup, whatever its cells look like.
  const own = [...',;\t|'].find((mark) => all[0] && ownColumns(cellsIn(all[0], mark)));
  if (own) return {kind: 'cells', rows: all.map((row) => ({line: row.line, cells: cellsIn(row, own)}))};

  const said = new Map<string, string>();
  const rows = all.filter((row, index) => {
    const [, sep, key = sep && 'separator', value = ''] = (index < 20 && directive.exec(textOf(row))) || [];
    if (key) said.set(key.toLowerCase(), value.trim() || value);
    return !key;
  });
  const mentioned = separatorNamed(said.get('separator') ?? '').replace(/^colon$/i, ':');
  const separator = /^\P{L}/u.exec(mentioned)?.[0];
  const has = (markup: RegExp): boolean => sampleOf(rows).some((row) => markup.test(textOf(row)));
  // Older exports say nothing about themselves.
  const isHtml = said.has('html') ? /true/i.test(said.get('html') ?? '') : has(html);
  const plain = isHtml ? withoutHtml : String;
  const isAnki = said.size > (separator ? 1 : 0) || has(/\{\{c[\d,]+::|\[sound:/);
  for (const row of isHtml && !isAnki ? rows : []) Object.assign(row, {cells: row.cells.map(plain)});
  if (!isAnki) return {kind: 'lines', separator, rows};

  // Anki's bookkeeping columns are left out, so that those which remain are the note's fields.
  const mark = options.separator ?? separator ?? (has(/\t/) ? '\t' : ';');
  const columnOf = (name: string): number => Number.parseInt(`${said.get(`${name} column`)}`, 10) - 1;
  const taken = ['guid', 'notetype', 'deck', 'tags'].map(columnOf);
  const isField = (_cell: string, at: number): boolean => !taken.includes(at);
  const notes = rows.flatMap((row) => {
    const cells = cellsIn(row, mark);
    const subject = cells[columnOf('deck')] || said.get('deck');
    return /^# /.test(textOf(row)) ? [] : {line: row.line, cells: cells.filter(isField).map(plain), subject};
  });
  const names = said.get('columns')?.split(mark).filter(isField) ?? [];
  return {kind: 'records', rows: noteRows(notes, options), names};
}
