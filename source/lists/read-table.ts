import {cleanHeader} from './clean-csv.ts';
import type {Reading} from './collector.ts';
import {withoutFormulaGuard} from './csv-text.ts';
import {standsOut} from './edges.ts';
import {faultTest} from './faults.ts';
import {fieldsOf} from './fields.ts';
import {headsLists} from './header.ts';
import {mend} from './overflow.ts';
import {type Plan, planOf} from './plan.ts';
import {
  allRows,
  type Context,
  excerpt,
  followsGap,
  hasClue,
  most,
  type Row,
  type Table,
  textOf,
} from './rows.ts';
import {answersIn} from './spread.ts';
import {isFormField, isMarkedHeading, nameOf, saysTitle} from './titles.ts';
import {headingOf, isCapitalised} from './vocabulary.ts';

/** What a preview needs to offer other readings of a table. */
export type Layout = Pick<Reading, 'columns' | 'answerColumn' | 'hasHeader'>;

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

/** Accounts for a title or header. One that could well be a word is listed as skipped. */
function passOver(row: Row, {rows}: Table, {header, start, columns, body}: Plan, {say, log}: Context): void {
  const isHeader = row === rows[header?.index ?? -1];
  const isSetApart = followsGap(rows[start] ?? row, rows[start - 1]) && rows.slice(0, start).some(saysTitle);
  const text = textOf(row);
  const named = row.cells.some(headingOf) && isCapitalised(text);
  if (isHeader && (header?.sure || (named && row.bold))) log.note(say.note.header(row.line, excerpt(text)));
  else if (isHeader && (named || row.bold || !columns)) log.guess(say.guess.header, row.line);
  else if (isHeader) log.skip(row.line, text, say.skip.header);
  else if (header || isFormField(text)) log.note(say.note.title(row.line, excerpt(text)));
  else if (isSetApart || most(body, (word) => hasClue(word) || !!word.isItem))
    log.guess(say.guess.title, row.line);
  else log.skip(row.line, text, say.skip.title);
}

/** Notes what each column holds. */
function describe({names, body, header, columns}: Plan, {say, log}: Context): Layout {
  const width = Math.max(names?.length ?? 0, ...body.map(({cells}) => cells.length));
  const firstCell = (index: number): string | undefined =>
    body.find((row) => row.cells[index]?.trim())?.cells[index];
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
  const {columns, width} = plan;
  const faultOf = table.kind === 'records' ? undefined : faultTest(plan, context);
  const headerRow = plan.header && rows[plan.header.index];
  const titles = new Set(rows.slice(0, plan.start));
  let {section} = table;
  let listNames = columns ? undefined : plan.names;

  /** Gives true for a row that is one entry. */
  function add(row: Row): boolean {
    const {line, entry, subject} = row;
    const cells = mend(row.cells, width, table.looseSeparator, columns?.clue === width - 1);
    const cell = (index?: number): string => (index === undefined ? '' : (cells?.[index] ?? ''));
    const answer = cell(columns?.answer);
    const fault = faultOf?.(row);
    if (fault !== undefined) log.skip(line, textOf(row), fault);
    else if (entry) log.add(line, {...entry, subject}, section);
    else if (columns === undefined) {
      for (const [column, word] of answersIn(row).entries()) {
        if (word)
          log.add(line, {...fieldsOf(word, '', ''), subject: nameOf(listNames?.[column] ?? '')}, section);
      }
    } else if (answer.trim() === '') {
      log.skip(line, textOf(row), cells ? say.skip.noAnswer(columns.answer + 1) : say.skip.tooManyColumns);
    } else {
      const isWhole = options.onePerLine && row.cells.length === 1;
      const fields = isWhole ? {answer} : fieldsOf(answer, cell(columns.pos), cell(columns.clue));
      log.add(line, Object.assign(fields, {subject: subject || cell(columns.subject)}), section);
      return true;
    }
    return false;
  }

  let before: Row | undefined;
  let last: {row: Row; isApart: boolean} | undefined;
  for (const row of allRows(table)) {
    if (row !== headerRow && plan.isHeading(row, before)) {
      section = nameOf(textOf(row));
      if (isMarkedHeading(textOf(row))) log.note(say.headings, row.line);
      else if (!row.heading) log.guess(say.headings, row.line);
    } else if (titles.has(row)) passOver(row, table, plan, context);
    else if (headerRow?.cells.every((name, column) => name === row.cells[column]))
      log.note(say.note.headerAgain, row.line);
    else if (listNames && headsLists(row)) listNames = row.cells;
    else if (add(row)) last = {row, isApart: followsGap(row, before)};
    before = row;
  }
  if (faultOf && last && standsOut(last.row, last.isApart, plan.body))
    log.guess(say.guess.oddLine, last.row.line);
  return describe(plan, context);
}
