import {secretOf} from '../../engine/notes.ts';
import type {Outcome} from '../../lists/apply/apply.ts';
import type {Role} from '../../lists/layout.ts';
import {faultOf, type Reading, shownTable} from '../../lists/reading.ts';
import type {Messages} from '../../messages/messages.ts';
import type {Table} from '../../play/step.ts';
import {blankAnswer} from '../../words/clue.ts';
import {shorten} from '../../words/text.ts';

/** The table starts with a row's mark and its number. */
export const leadingColumns = 2;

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

/** The user's own rows and columns, with a role over each column and a reason beside each row that is not played. */
export function tableOf(reading: Reading, say: Messages): Table {
  const roles = rolesOf(reading);
  const {rows} = reading.shown;
  const hasNotes = rows.some(({outcome}) => outcome);
  const cellsOf = (mark: string, line: string, cells: readonly string[], note: string): string[] => [
    mark,
    line,
    ...roles.map((_, column) =>
      column === roles.length - 1 ? cells.slice(column).filter(Boolean).join(', ') : (cells[column] ?? ''),
    ),
    ...(hasNotes ? [note] : []),
  ];
  const names = roles.map((role) => (role === 'unused' ? '-' : say.lists.layout.roles[role].toUpperCase()));
  return {
    heading: cellsOf('', '', names, ''),
    rows: [
      ...namesAbove(reading).map((cells) => ({cells: cellsOf('', '', cells, ''), tone: 'quiet' as const})),
      ...rows.map(({line, cells, outcome}) => ({
        cells: cellsOf(
          outcome && outcome.why !== 'joined' ? 'x' : '',
          `${line}`,
          cells,
          outcome ? `(${noteOn(outcome, say)})` : '',
        ),
        tone: outcome && ('quiet' as const),
      })),
    ],
    fixedColumns: leadingColumns,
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
