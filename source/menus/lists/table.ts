import {secretOf} from '../../engine/notes.ts';
import type {Outcome} from '../../lists/apply.ts';
import type {Role} from '../../lists/layout.ts';
import {faultOf, type Reading, shownTable} from '../../lists/reading.ts';
import type {Messages} from '../../messages/messages.ts';
import type {Table} from '../../play/step.ts';
import {blankAnswer} from '../../words/clue.ts';
import {shorten} from '../../words/text.ts';

/** The table starts with a row's mark and its number. */
const leadingColumns = 2;

export function rolesOf(reading: Reading): Role[] {
  return [...(shownTable(reading)?.columns.slice(0, 50) ?? [])];
}

/** The names that a format keeps outside its rows are shown above them. */
export function namesAbove(reading: Reading): Array<readonly string[]> {
  const table = shownTable(reading);
  return table?.header === null && table.names.length > 0 ? [table.names] : [];
}

function noteOn(outcome: Outcome, {lists, preview}: Messages): string {
  if ('first' in outcome) return (outcome.why === 'repeat' ? preview.sameAs : preview.joins)(outcome.first);
  // What follows a semicolon is a remedy in the file, and the preview has its own.
  return faultOf(outcome, lists).split(/ ?;/)[0] ?? '';
}

/**
 * The user's own rows and columns, with a role over each column and a reason beside each row that is not played.
 * While a column is being chosen, there is nothing but the user's columns.
 */
export function tableOf(reading: Reading, say: Messages, isBare: boolean): Table {
  const roles = rolesOf(reading);
  const {rows} = reading.shown;
  const hasNotes = rows.some(({outcome}) => outcome);
  function cellsOf(cells: readonly string[], line = '', outcome?: Outcome): string[] {
    const own = roles.map((_, at) =>
      cells
        .slice(at, at === roles.length - 1 ? undefined : at + 1)
        .filter(Boolean)
        .join(', '),
    );
    const mark = outcome && outcome.why !== 'joined' ? 'x' : '';
    return isBare
      ? own
      : [mark, line, ...own, ...(hasNotes ? [outcome ? `(${noteOn(outcome, say)})` : ''] : [])];
  }
  const quiet = 'quiet' as const;
  return {
    heading: cellsOf(
      roles.map((role) => (role === 'unused' ? '-' : say.lists.layout.roles[role].toUpperCase())),
    ),
    rows: [
      ...namesAbove(reading).map((names) => ({cells: cellsOf(names), tone: quiet})),
      ...rows.map(({line, cells, outcome}) => ({
        cells: cellsOf(cells, `${line}`, outcome),
        tone: outcome && quiet,
      })),
    ],
    fixedColumns: isBare ? 0 : leadingColumns,
  };
}

/** The first word that has a clue, as a round will show it. */
export function sampleRound({entries}: Reading, {preview}: Messages): string | undefined {
  const entry = entries.find(({clue}) => clue) ?? entries[0];
  if (entry === undefined) return undefined;
  const secret = secretOf(entry.answer);
  const blanks = [...shorten(secret, 14).replace(/\p{L}/gu, '_')].join('\xa0');
  return preview
    .sample(blanks, shorten((entry.clue && blankAnswer(entry.clue, secret)) ?? '', 56 - blanks.length))
    .trimEnd();
}
