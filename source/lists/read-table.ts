import {cleanHeader} from './clean-csv.ts';
import type {Fields, Reading} from './collector.ts';
import type {Columns} from './columns.ts';
import {withoutFormulaGuard} from './csv-text.ts';
import {fieldsOf} from './fields.ts';
import {headsLists} from './header.ts';
import {mend} from './overflow.ts';
import {type Plan, planOf} from './plan.ts';
import {type Context, excerpt, hasClue, type Row, sampleOf, type Table, textOf, wordCount} from './rows.ts';
import {answersIn} from './spread.ts';
import {isFormField, isHeadingText, isInstruction, isMarkedHeading, nameOf} from './titles.ts';
import {headingOf, isCapitalised} from './vocabulary.ts';

/** What a preview needs to offer other readings of a table. */
export type Layout = Pick<Reading, 'columns' | 'answerColumn' | 'hasHeader'>;

const maxLabels: number = 50;

/** Reads the game's own CSV, in which every cell is just what it says. */
function readClean({rows}: Table, {log}: Context): Layout {
  for (const {line, cells} of rows.slice(1)) {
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

/** Why a row with nothing beside its first cell is no entry, if it is none. */
function faultOf(row: Row, plan: Plan, {say}: Context): string | undefined {
  const text = textOf(row);
  if (isFormField(text)) return say.skip.formField;
  if (hasClue(row)) return undefined;
  if (isInstruction(text)) return say.skip.instruction;
  const isStray = /^\s+\S+ \S+ \S|[\t;|]|,\S| - /.test(text.slice(0, 200)) || wordCount(text) > 4;
  return plan.mostHaveClues && row.cells.length === 1 && isStray ? say.skip.noSeparator : undefined;
}

function addEntries(row: Row, section: string | undefined, table: Table, plan: Plan, context: Context): void {
  const {options, say, log} = context;
  const [first] = plan.columns as [Columns];
  const clueIsLast = (plan.columns.at(-1)?.clue ?? -1) === plan.width - 1;
  const cells = mend(row.cells, plan.width, table.looseSeparator, clueIsLast);
  const cell = (index: number = -1): string => (index < 0 ? '' : (cells?.[index] ?? ''));
  const filled = plan.columns.filter(({answer}) => cell(answer).trim() !== '');
  if (filled.length === 0) {
    log.skip(row.line, textOf(row), cells ? say.skip.noAnswer(first.answer + 1) : say.skip.tooManyColumns);
  }
  for (const {answer, pos, clue, subject} of filled) {
    const whole = options.onePerLine && row.cells.length === 1;
    const fields: Fields = whole ? {answer: cell(answer)} : fieldsOf(cell(answer), cell(pos), cell(clue));
    fields.subject = row.subject || cell(subject);
    fields.section = section;
    log.add(row.line, fields);
  }
}

function describe({rows}: Table, {names, start, header, columns: sets}: Plan, {say, log}: Context): Layout {
  const [columns] = sets;
  const body = sampleOf(rows).slice(start);
  const width = Math.min(maxLabels, Math.max(names?.length ?? 0, ...body.map(({cells}) => cells.length)));
  const firstCell = (index: number): string | undefined =>
    body.find((row) => !row.heading && row.cells[index]?.trim())?.cells[index];
  const labels = Array.from({length: width}, (_, index) =>
    excerpt(names?.[index] || (firstCell(index) ?? '')),
  );
  for (const index of columns && width > 1 ? labels.keys() : []) {
    const role = (['answer', 'pos', 'clue', 'subject'] as const).find((name) =>
      sets.some((set) => set[name] === index),
    );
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
  for (const [index, row] of rows.entries()) {
    if (row === headerRow) {
      passOver(row, true, plan, context);
    } else if (plan.isHeading(row, rows[index - 1]) && !isFormField(textOf(row))) {
      section = nameOf(textOf(row));
      if (isMarkedHeading(textOf(row))) log.note(say.headings, row.line);
      else if (!row.heading) log.guess(say.headings, row.line);
    } else if (index < plan.start) {
      passOver(row, false, plan, context);
    } else if (headerRow?.cells.every((name, column) => name === row.cells[column])) {
      log.note(say.note.headerAgain, row.line);
    } else if (plan.listsInColumns && headsLists(row)) {
      listNames = row.cells;
    } else {
      const fault = table.kind === 'records' ? undefined : faultOf(row, plan, context);
      if (fault !== undefined) log.skip(row.line, textOf(row), fault);
      else if (row.entry) log.add(row.line, {...row.entry, subject: row.subject, section});
      else if (plan.columns.length > 0) addEntries(row, section, table, plan, context);
      else {
        for (const [column, answer] of answersIn(row).entries()) {
          const subject = nameOf(listNames[column] ?? '');
          if (column === 0 && isHeadingText(answer)) section = nameOf(answer);
          else if (answer !== '') log.add(row.line, {...fieldsOf(answer, '', ''), subject, section});
        }
      }
    }
  }
  return describe(table, plan, context);
}
