import {playableLanguage} from '../../engine/alphabet.ts';
import type {Reading, ReadOptions} from '../../lists/read-list.ts';
import type {NewList} from '../../play/shelf.ts';
import type {Choice, Next} from '../../play/step.ts';
import {withFreshLists} from '../../play/subjects.ts';
import {ownSubjects} from '../../words/subject.ts';
import {shorten} from '../../words/text.ts';
import {picture, problemOf} from './browse.ts';
import {chooseLetters, lettersName} from './letters.ts';

/** A file on its way to the menu, with what the player has said about how to read it. */
export type Draft = {
  readonly path: string;
  readonly options: ReadOptions;
  /** Undefined leaves it to the file, and null means no language. */
  readonly letters?: string | null;
  /** The columns from the last reading that worked. */
  readonly columns?: readonly string[];
  readonly done: (name: string) => Next;
  readonly back: Next;
};

const shown = {entries: 30, skipped: 2, guesses: 1, noteLength: 150} as const;

/** A list whose words all have one subject goes by that subject, not by its file. */
const menuName = ({entries}: NewList, fileName: string): string => ownSubjects(fileName, entries)[0].name;

function save(draft: Draft, list: NewList, replaces: boolean): Next {
  return ({content}) => ({
    kind: 'task',
    async run({shelf}) {
      try {
        return withFreshLists(draft.done((await shelf()).save(list, replaces, content.say)));
      } catch (error) {
        return preview(draft, 0, problemOf(error));
      }
    },
  });
}

function askToReplace(draft: Draft, list: NewList, name: string, mayReplace: boolean): Next {
  return ({content: {say}}) => ({
    kind: 'menu',
    title: say.addList.title,
    picture,
    headline: say.addList.exists(name),
    choices: [
      {label: say.addList.keepBoth, next: save(draft, list, false)},
      ...(mayReplace ? [{label: say.addList.replace, next: save(draft, list, true)}] : []),
    ],
    back: preview(draft),
  });
}

type Found = {
  readonly reading?: Reading;
  readonly problem?: string;
  readonly name: string;
  readonly isTaken: boolean;
  readonly isOriginal: boolean;
};

function showPreview(
  before: Draft,
  {reading, problem, name, isTaken, isOriginal}: Found,
  usual: number,
): Next {
  return ({content}) => {
    const {addList} = content.say;
    const {options} = before;
    const columns = (options.onePerLine ? undefined : reading?.columns) ?? before.columns ?? [];
    const draft = {...before, columns};
    const column = options.answerColumn ?? reading?.answerColumn ?? 1;
    const hasHeader = options.header ?? reading?.hasHeader ?? false;
    const language =
      draft.letters === undefined ? (playableLanguage(reading?.language ?? '') ?? null) : draft.letters;
    const list = {name, entries: reading?.entries ?? [], language};

    const row = (label: string, value: string, next: Next): Choice => ({label, details: [value], next});
    const reread = (place: number, changes: ReadOptions): Next =>
      preview({...draft, options: {...options, ...changes}}, place);
    const add = isTaken ? askToReplace(draft, list, name, !isOriginal) : save(draft, list, false);
    const choices = [
      row(addList.add, menuName(list, name), reading ? add : preview(draft)),
      row(
        addList.answerColumn,
        addList.column(column, shorten(columns[column - 1] ?? '', 20)),
        reread(1, {answerColumn: (column % Math.max(1, columns.length)) + 1, onePerLine: false}),
      ),
      row(addList.header, hasHeader ? addList.yes : addList.no, reread(2, {header: !hasHeader})),
      row(
        addList.onePerLine,
        options.onePerLine ? addList.yes : addList.no,
        reread(3, {onePerLine: !options.onePerLine, answerColumn: undefined}),
      ),
      row(
        addList.letters,
        lettersName(content, language),
        chooseLetters((letters) => preview({...draft, letters}), preview(draft, 4)),
      ),
    ];
    const skipped =
      reading?.skipped.slice(0, shown.skipped).map(({line, reason}) => addList.skipped(line, reason)) ?? [];
    const rows = list.entries
      .slice(0, shown.entries)
      .map(({answer, clue}) => ({cells: [answer, clue ?? '']}));
    return {
      kind: 'menu',
      title: reading
        ? `${name}: ${addList.summary(reading.entries.length, reading.skippedCount)}`
        : addList.title,
      picture,
      notes: [...(reading?.guesses.slice(0, shown.guesses) ?? []), ...skipped].map((note) =>
        shorten(note, shown.noteLength),
      ),
      problem,
      table: reading && {heading: [addList.answer, addList.clue], rows},
      choices,
      usual,
      back: draft.back,
    };
  };
}

/** Reads the file as the draft says, and shows what came of it. */
export function preview(draft: Draft, usual = 0, problem?: string): Next {
  return ({content: {say}}) => ({
    kind: 'task',
    async run({shelf, readList}) {
      const files = await shelf();
      const read = await readList(draft.path, draft.options, say.lists).then(
        (reading) => ({reading, problem}),
        (error: unknown) => ({problem: problemOf(error)}),
      );
      return showPreview(draft, {...read, ...files.placeFor(draft.path, say)}, usual);
    },
  });
}
