import type {Entry} from '../engine/entry.ts';
import {type Block, excerpt, type Row, textOf} from './blocks.ts';
import {cutRow, headingName, isLoose, labelled, markerPattern, unmarked} from './cut.ts';
import {collectorOf, type Fate, type Fields, sortedOut} from './entries.ts';
import {hasManyAnswers, type Mark, type ReadOptions, type Role, rowKey, type TableLayout} from './layout.ts';
import {meaningOf} from './names.ts';

/** What became of a row that is not simply played. */
export type Outcome = Fate | {readonly why: Mark};
export type Skip = Outcome & {readonly line: number; readonly text: string; readonly sheet?: string};

export type ShownRow = {
  readonly key: string;
  readonly line: number;
  readonly cells: readonly string[];
  readonly outcome?: Outcome;
  /** The layout leaves it out, so it can be put back. */
  readonly isMarked: boolean;
};

export type Applied = {
  readonly entries: Entry[];
  readonly skips: readonly Skip[];
  readonly skippedCount: number;
  /** The tag in a column of languages. */
  readonly language?: string;
  /** Some of the rows of one group of tables, for the preview, and how many that group has. */
  readonly shown: {readonly group: number; readonly rows: readonly ShownRow[]; readonly total: number};
};

// Past this many, skipped lines are only counted, so that a huge file of rubbish stays cheap.
const maxSkips: number = 200_000;
export const shownAtOnce = {rows: 500, columns: 50} as const;
/** None of these could be a word that is lost. */
const harmless: RegExp = /^(?:header|title|heading|comment|blank|below|leftOut|joined)$/;
const wordy: RegExp = /^(?!(?:TRUE|FALSE|WAHR|FALSCH|VRAI|FAUX|VERDADERO|FALSO)$)\P{L}*\p{L}/u;

/** A row in the layout's columns, with whatever the rows below it add. One with an outcome is no entry. */
type Placed = {readonly row: Row; readonly cells: string[]; readonly outcome?: Outcome};

/** A clue may hold the separator without quotes. The cells that a row has too many go back into it. */
function fitted(cells: readonly string[], {columns, separator}: TableLayout): string[] {
  const clue = columns.indexOf('clue');
  const extra = cells.findLastIndex((cell) => cell.trim() !== '') + 1 - columns.length;
  if (extra <= 0 || clue < 0 || !isLoose(separator) || hasManyAnswers(columns)) return [...cells];
  return cells.toSpliced(clue, extra + 1, cells.slice(clue, clue + extra + 1).join(separator));
}

/** Cuts a table's rows into cells, and joins those that make one entry. */
function placeRows(rows: readonly Row[], layout: TableLayout, take: (placed: Placed) => void): void {
  const {pairing, names, separator, lines} = layout;
  const pattern = markerPattern(layout.markers);
  /** The last entry, which the next row may add to, and the rows since. */
  const open: Placed[] = [];
  for (const found of rows.filter(({line}) => line >= lines[0] && line <= lines[1])) {
    const row = separator === 'cells' ? found : unmarked(found, pattern);
    const [mark, entry] = [layout.rows[row.line], open[0]?.outcome ? undefined : open[0]];
    const [label = '', rest = ''] = pairing !== 'none' || mark === 'below' ? labelled(textOf(row)) : [];
    const column = pairing === 'labels' ? names.indexOf(label) : -1;
    const at = column < 0 ? Math.max(1, Number(entry?.cells.length) - 1) : column;
    if (entry && (mark ? mark === 'below' : (pairing === 'clueBelow' || column > 0) && !entry.cells[at])) {
      const text = column >= 0 || meaningOf(label) === 'clue' ? rest : textOf(entry.cells[at] ? found : row);
      entry.cells[at] = `${entry.cells[at] ?? ''} ${text.replace(/^: /, '')}`;
      open.push({row, cells: [textOf(row)], outcome: {why: 'joined', first: entry.row.line}});
      continue;
    }
    const cells = column < 0 ? cutRow(row, separator).cells : names.map(() => '').with(column, rest);
    if (!mark || !entry) open.splice(0).forEach(take);
    open.push({row, cells: fitted(cells, layout), outcome: mark && {why: mark}});
  }
  open.forEach(take);
}

/** Where each cell is an answer, it may have a number before it, or the "and" and full stop of a sentence. */
function wordIn(cell: string, isLast: boolean): string {
  const text = cell.trim().replace(/^\d{1,4}[.)]\s*(?=\p{L})|^'(.{1,80})'$/u, '$1');
  return isLast ? text.replace(/^(?:and|or) |(?<=\p{Ll}{3})\.$/gu, '') : text;
}

function entriesIn({row, cells}: Placed, table: TableLayout): Fields[] {
  const {columns, names, isVerbatim} = table;
  if (row.entry) return [{...row.entry, subject: row.subject}];
  const cell = (role: Role): string => (columns.includes(role) && cells[columns.indexOf(role)]) || '';
  if (!hasManyAnswers(columns)) {
    const subject = cell('subject') || (row.heading ? '' : row.subject);
    const fields = {answer: cell('answer'), pos: cell('pos'), clue: cell('clue'), subject};
    return [isVerbatim ? fields : sortedOut(fields)];
  }
  const found = cells.flatMap((text, index) => {
    if ((columns[index] ?? columns.at(-1)) !== 'answer' || !/\p{L}/u.test(text)) return [];
    const clue = columns[index + 1] === 'clue' ? (cells[index + 1] ?? '') : '';
    const list = cell('subject') || (columns.includes('clue') ? '' : headingName(names[index] ?? ''));
    const isLast = index > 1 && index === cells.length - 1;
    return text.split('\n').map((word, place) => ({answer: wordIn(word, isLast), clue, list, place}));
  });
  // Cells of several lines are read across, as rows are.
  return found.sort((a, b) => a.place - b.place).map(sortedOut);
}

/** Turns blocks into entries, just as the layout says. */
export function applyLayout(blocks: readonly Block[], tables: TableLayout[], options: ReadOptions): Applied {
  const collector = collectorOf(options.keepRepeats);
  const [longest] = tables.toSorted(({lines: a}, {lines: b}) => b[1] - b[0] - (a[1] - a[0]));
  const {group = longest?.group ?? 0, from = 0} = options.show ?? {};
  const skips: Skip[] = [];
  const shown = {group, rows: [] as ShownRow[], total: 0};
  let skippedCount = 0;
  let [sheet, section, language]: Array<string | undefined> = [];

  function report(outcome: Outcome, row: Row, text: string = textOf(row)): Outcome {
    if (!harmless.test(outcome.why) && skippedCount++ < maxSkips)
      skips.push(
        Object.assign({line: row.line, text: excerpt(text), sheet: sheet && excerpt(sheet)}, outcome),
      );
    return outcome;
  }

  function outcomeOf(placed: Placed, table: TableLayout): Outcome | undefined {
    const {row, cells, outcome} = placed;
    if (outcome?.why === 'heading') section = headingName((row.heading && row.subject) || textOf(row));
    if (outcome) return report(outcome, row);
    if (table.columns.includes('language')) language ||= cells[table.columns.indexOf('language')];
    const outcomes = entriesIn(placed, table).map((fields) => {
      const fate = collector.add(row.line, fields, fields.list || section);
      // A row with only a number or an unticked box in it is empty.
      if (fate && !cells.some((cell) => wordy.test(cell))) return {why: 'blank'} as const;
      return fate?.why === 'empty'
        ? report({why: 'noAnswer'}, row)
        : fate && report(fate, row, fields.answer);
    });
    return outcomes.includes(undefined) ? undefined : outcomes[0];
  }

  for (const table of tables) {
    if (table.sheet !== sheet) [sheet, section] = [table.sheet, table.sheet];
    placeRows(blocks[table.block]?.rows ?? [], table, (placed) => {
      const outcome = outcomeOf(placed, table);
      const place = table.group === group ? shown.total++ - from : -1;
      if (place < 0 || place >= shownAtOnce.rows) return;
      const {line} = placed.row;
      const cells = Array.from(placed.cells.slice(0, shownAtOnce.columns), (cell = '') => excerpt(cell, 60));
      shown.rows.push({key: rowKey(sheet, line), line, cells, outcome, isMarked: line in table.rows});
    });
  }
  return {entries: collector.finish(), skips, skippedCount, language, shown};
}
