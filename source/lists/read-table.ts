import {cleanHeader} from './clean-csv.ts';
import type {Fields, Reading} from './collector.ts';
import type {Columns} from './columns.ts';
import {withoutFormulaGuard} from './csv-text.ts';
import {fieldsOf} from './fields.ts';
import {headsLists, isSureHeader} from './header.ts';
import {mend} from './overflow.ts';
import {type Plan, planOf} from './plan.ts';
import {
  allRows,
  type Context,
  excerpt,
  hasClue,
  type Row,
  sampleOf,
  type Table,
  textOf,
  wordCount,
} from './rows.ts';
import {answersIn} from './spread.ts';
import {isFormField, isInstruction, isMarkedHeading, mayHead, nameOf} from './titles.ts';
import {headingOf, isCapitalised, isWordLike} from './vocabulary.ts';

/** What a preview needs to offer other readings of a table. */
export type Layout = Pick<Reading, 'columns' | 'answerColumn' | 'hasHeader'>;

const maxLabels: number = 50;
const credit: RegExp = /https?:\/\/|^Copyright \W*\d|©/;
// An indented phrase, a line with another separator, or a letter of an index.
const strayLine: RegExp = /^\s+\S+ \S+ \S|[\t;|]|,\S| - |^\p{Lu}$/u;

/** Reads the game's own CSV, in which every cell is just what it says. */
function readClean(table: Table, {log}: Context): Layout {
  for (const {line, cells} of allRows(table)) {
    if (cells === table.rows[0]?.cells) continue;
    const [answer = '', pos, clue, subject, language] = cells.map(withoutFormulaGuard);
    log.add(line, {answer, pos, clue, subject});
    log.setLanguage(language);
  }
  return {columns: cleanHeader, answerColumn: 1, hasHeader: true};
}

/** Accounts for a title or header. One that may be a word is listed as skipped. */
function passOver(
  row: Row,
  isHeader: boolean,
  {header, listsInColumns, titlesAreClear}: Plan,
  {say, log}: Context,
): void {
  const text = textOf(row);
  const named = row.cells.some(headingOf) && isCapitalised(text);
  if (isHeader && (header?.sure || (named && row.bold))) log.note(say.note.header(row.line, excerpt(text)));
  else if (isHeader && (named || row.bold || listsInColumns)) log.guess(say.guess.header, row.line);
  else if (isHeader) log.skip(row.line, text, say.skip.header);
  else if (header || isFormField(text)) log.note(say.note.title(row.line, excerpt(text)));
  else if (titlesAreClear) log.guess(say.guess.title, row.line);
  else log.skip(row.line, text, say.skip.title);
}

/** Why a row is no entry, if it is none. */
function faultOf(row: Row, {mostHaveClues, mostAreItems}: Plan, {say}: Context): string | undefined {
  const text = textOf(row);
  if (isFormField(text)) return say.skip.formField;
  if (hasClue(row)) return row.bold && isSureHeader(row) ? say.skip.header : undefined;
  if (isInstruction(text)) return say.skip.instruction;
  if (credit.test(text) || (mostAreItems && !row.isItem && !isWordLike(text))) return say.skip.prose;
  const isStray = strayLine.test(text.slice(0, 200)) || wordCount(text) > 4;
  return mostHaveClues && row.cells.length === 1 && isStray ? say.skip.noSeparator : undefined;
}

/** Undefined for a row that has no answer, which is reported. */
function fieldsIn(
  row: Row,
  columns: Columns,
  table: Table,
  plan: Plan,
  context: Context,
): Fields | undefined {
  const {options, say, log} = context;
  const cells = mend(row.cells, plan.width, table.looseSeparator, columns.clue === plan.width - 1);
  const cell = (index?: number): string => (index === undefined ? '' : (cells?.[index] ?? ''));
  const answer = cell(columns.answer);
  if (answer.trim() === '') {
    log.skip(row.line, textOf(row), cells ? say.skip.noAnswer(columns.answer + 1) : say.skip.tooManyColumns);
    return undefined;
  }
  const isAlone = row.cells.length === 1;
  if (isAlone && options.onePerLine) return {answer, subject: row.subject};
  const mayBeClue = isAlone && plan.mostHaveClues && (table.kind === 'grid' || wordCount(answer) > 1);
  if (mayBeClue && row.text !== undefined && !mayHead(answer)) log.guess(say.guess.noSeparator, row.line);
  const fields = fieldsOf(answer, cell(columns.pos), cell(columns.clue));
  fields.subject = row.subject || cell(columns.subject);
  return fields;
}

/** Notes what each column holds. */
function describe({rows}: Table, {names, start, header, columns}: Plan, {say, log}: Context): Layout {
  const body = sampleOf(rows).slice(start);
  const width = Math.min(maxLabels, Math.max(names?.length ?? 0, ...body.map(({cells}) => cells.length)));
  const firstCell = (index: number): string | undefined =>
    body.find((row) => !row.heading && row.cells[index]?.trim())?.cells[index];
  const labels = Array.from({length: width}, (_, index) =>
    excerpt(names?.[index] || (firstCell(index) ?? '')),
  );
  for (const index of columns && width > 1 ? labels.keys() : []) {
    const role = (['answer', 'pos', 'clue', 'subject'] as const).find((name) => columns?.[name] === index);
    const name = names?.[index]?.trim() ? (labels[index] ?? null) : null;
    if (role !== undefined) log.note(say.note.column(index + 1, name, say.note.roles[role]));
    else if (firstCell(index) && (names || index < (columns?.clue ?? 0)))
      log.note(say.note.ignored(index + 1, name));
  }
  return {columns: labels, answerColumn: (columns?.answer ?? 0) + 1, hasHeader: header !== undefined};
}

/** The one reader of rows. Each row becomes entries or a subject, or the log says why it does not. */
export function readTable(table: Table, context: Context): Layout {
  const {options, say, log} = context;
  const {rows} = table;
  const overruled = (options.answerColumn ?? 1) > 1 || options.header === false;
  if (!overruled && rows[0]?.cells.join() === cleanHeader.join()) return readClean(table, context);

  const plan = planOf(table, context);
  const headerRow = plan.header && rows[plan.header.index];
  let {section} = table;
  let listNames = plan.listsInColumns ? (headerRow?.cells ?? []) : [];
  const titles = new Set(rows.slice(0, plan.start));
  let before: Row | undefined;
  for (const row of allRows(table)) {
    if (row === headerRow) {
      passOver(row, true, plan, context);
    } else if (plan.isHeading(row, before) && !isFormField(textOf(row))) {
      section = nameOf(textOf(row));
      if (isMarkedHeading(textOf(row))) log.note(say.headings, row.line);
      else if (!row.heading) log.guess(say.headings, row.line);
    } else if (titles.has(row)) {
      passOver(row, false, plan, context);
    } else if (headerRow?.cells.every((name, column) => name === row.cells[column])) {
      log.note(say.note.headerAgain, row.line);
    } else if (plan.listsInColumns && headsLists(row)) {
      listNames = row.cells;
    } else {
      const fault = table.kind === 'records' ? undefined : faultOf(row, plan, context);
      if (fault !== undefined) log.skip(row.line, textOf(row), fault);
      else if (row.entry) log.add(row.line, {...row.entry, subject: row.subject}, section);
      else if (plan.columns) {
        const fields = fieldsIn(row, plan.columns, table, plan, context);
        if (fields) log.add(row.line, fields, section);
      } else {
        for (const [column, answer] of answersIn(row).entries()) {
          const subject = nameOf(listNames[column] ?? '');
          if (answer !== '') log.add(row.line, {...fieldsOf(answer, '', ''), subject}, section);
        }
      }
    }
    before = row;
  }
  return describe(table, plan, context);
}
