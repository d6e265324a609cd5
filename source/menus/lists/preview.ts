import type {ReadOptions} from '../../lists/layout.ts';
import type {Reading} from '../../lists/reading.ts';
import type {MenuStep, Next, Table} from '../../play/step.ts';
import {shorten, tidy} from '../../words/text.ts';
import {type Change, chooseLetters, chooseRole, type Draft, lettersName, more} from './adjust.ts';
import {picture, problemOf} from './browse.ts';
import {namesAbove, rolesOf, sampleRound, tableOf} from './table.ts';

type Cursor = {readonly focus?: Table['focus']; readonly usual?: number; readonly problem?: string};

const shownDoubts = 2;

const nameOf = ({path}: Draft): string => shorten(tidy(path.split(/[\\/]/).at(-1) ?? ''), 40);

/** Leaves a row out or puts it back. Without its header, a table's columns are judged again. */
function toggled({options}: Draft, {shown, layout}: Reading, index: number): ReadOptions {
  const row = shown.rows[index];
  if (row === undefined) return {};
  if (layout.tables.length === 1 && layout.tables[0]?.header === row.line) return {header: false};
  const {[row.key]: wasEdited, ...rows} = options.rows ?? {};
  return {rows: wasEdited === undefined ? {...rows, [row.key]: row.isMarked} : rows};
}

function showTable(draft: Draft, reading: Reading, {focus, usual, problem}: Cursor): Next {
  return ({content}): MenuStep => {
    const {preview: say} = content.say;
    const {entries, doubts, language} = reading;
    const show = (cursor: Cursor): Next => showTable(draft, reading, cursor);
    const change =
      (cursor: Cursor): Change =>
      (changes) =>
        read(draft, changes, cursor);
    const {show: _, ...options} = draft.options;
    const width = rolesOf(reading).length;
    const shown = tableOf(reading, content.say, focus?.on === 'columns');
    const table: Table = {
      ...shown,
      focus,
      pickRow: (at) =>
        change({focus: focus && {on: 'rows', at}})(toggled(draft, reading, at - namesAbove(reading).length)),
      pickColumn(at) {
        const column = Math.max(0, Math.min(at - (shown.fixedColumns ?? 0), width - 1));
        const back = show({focus: focus && {on: 'columns', at: column}});
        return chooseRole(draft, reading, column, change({}), back);
      },
    };
    const again = (problem?: string): Next => show({problem});
    const choices = [
      {
        label: say[draft.use],
        next: entries.length > 0 ? draft.done(reading, options, again) : again(say.noWords),
      },
      {label: say.columns, next: show({focus: {on: 'columns', at: 0}})},
      {label: say.rows, next: show({focus: {on: 'rows', at: namesAbove(reading).length}})},
      {label: say.letters(lettersName(content, language)), next: chooseLetters(change({}), show({usual: 3}))},
      {label: say.more, next: more(draft, change({}), show({usual: 4}))},
    ];
    const rest = doubts.length > shownDoubts ? ` ${say.moreDoubts(doubts.length - shownDoubts)}` : '';
    const notes = doubts
      .slice(0, shownDoubts)
      .map((doubt, index) => (index === shownDoubts - 1 ? doubt + rest : doubt));
    return {
      kind: 'menu',
      title: say.title(nameOf(draft), entries.length),
      picture,
      headline: focus ? (focus.on === 'rows' ? say.pickRow : say.pickColumn) : undefined,
      notes: [sampleRound(reading, content.say) ?? say.noWords, ...notes],
      problem,
      table,
      choices,
      usual,
      back: focus ? show({}) : draft.back,
    };
  };
}

/** A file that cannot be read at all may only need its encoding, or its lines taken whole. */
function showProblem(draft: Draft, problem: string): Next {
  return ({content: {say}}) => ({
    kind: 'menu',
    title: nameOf(draft),
    picture,
    problem,
    choices: [
      {label: say.plain.back, next: draft.back},
      {
        label: say.preview.more,
        next: more(draft, (changes) => read(draft, changes, {}), showProblem(draft, problem)),
      },
    ],
    back: draft.back,
  });
}

/** A change that leaves the file unreadable is not made. */
function read(draft: Draft, changes: ReadOptions, cursor: Cursor): Next {
  const {reading: before} = draft;
  return ({content: {say}}) => ({
    kind: 'task',
    back: before ? showTable(draft, before, cursor) : draft.back,
    async run({readList}, watch) {
      const options = {show: {}, ...draft.options, ...changes};
      try {
        const reading = await readList(draft.path, options, say.lists, watch);
        return showTable({...draft, options, reading}, reading, cursor);
      } catch (error) {
        const problem = problemOf(error);
        return before ? showTable(draft, before, {problem}) : showProblem(draft, problem);
      }
    },
  });
}

/** Shows a file as it is read, and lets the player put that right. */
export const preview = (draft: Draft): Next => read(draft, {}, {});
