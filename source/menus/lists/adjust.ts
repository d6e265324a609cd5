import {playableLanguage} from '../../engine/alphabet.ts';
import {shownAtOnce} from '../../lists/apply.ts';
import {anyLanguage, type ReadOptions, type Role, withRole} from '../../lists/layout.ts';
import {type Reading, separatorName, shownTable} from '../../lists/reading.ts';
import type {Content} from '../../play/context.ts';
import {type Choice, type MenuStep, type Next, row} from '../../play/step.ts';
import {languageName} from '../../words/everyday.ts';
import {picture} from './browse.ts';
import {rolesOf} from './table.ts';

// The menus behind the preview: a column's role, the letters, and all that is under "More".

/** A file on its way to the menu or into a game, with what the player has said about how to read it. */
export type Draft = {
  readonly path: string;
  readonly options: ReadOptions;
  /** The last reading that worked. */
  readonly reading?: Reading;
  /** The first choice. `again` returns to the preview, with a problem to show. */
  readonly use: 'add' | 'play';
  readonly done: (reading: Reading, options: ReadOptions, again: (problem?: string) => Next) => Next;
  readonly back: Next;
};

/** Reads the file again with these changes, and returns to the preview. */
export type Change = (changes: ReadOptions) => Next;

const separators = ['\t', ',', ';', '|', 'dash', 'colon', 'equals', '-', ' ', 'gaps', 'brackets', 'none'];
const encodings =
  'UTF-8 UTF-16LE Windows-1252 Windows-1250 Windows-1251 Windows-1253 Windows-1254 MacRoman'.split(' ');
/** The languages most taught in schools. Any other can be typed. */
const languages = 'en es fr de it pt nl pl cs sk hu ro sv da nb fi is et tr hr sl la el ru uk bg sr'.split(
  ' ',
);

/** A separator or a header makes other columns, so what was said of the old ones goes. */
const afresh = {columns: undefined, answerColumn: undefined, clueColumn: undefined, show: {}};

function withRoles({options}: Draft, {shown}: Reading, roles: readonly Role[], change: Change): Next {
  return change({columns: {...options.columns, [shown.group]: roles}});
}

function menu(title: string, choices: readonly Choice[], back: Next, usual: number = 0): MenuStep {
  return {kind: 'menu', title, picture, choices, usual: Math.max(0, usual), back};
}

type Question = {title: string; prompt: string; label?: string; text?: string; problem?: string};

function asking(question: Question, pick: (text: string) => Next, back: Next): Next {
  const answer = (text: string): Next => (text === '' ? back : pick(text));
  return ({content}) => ({
    kind: 'question',
    picture,
    label: content.say.preview.label,
    limit: 20,
    ...question,
    answer,
    back,
  });
}

export function chooseRole(draft: Draft, reading: Reading, column: number, change: Change, back: Next): Next {
  return ({content}) => {
    const [{preview}, roles] = [content.say, rolesOf(reading)];
    const offered = ['answer', 'clue', 'pos', 'subject', 'unused'] as const;
    const taking = (changed: readonly Role[]): Next => withRoles(draft, reading, changed, change);
    const choices = [
      ...offered.map((role) => row(preview.roles[role], taking(withRole(roles, column, role)))),
      row(preview.moreAnswers, taking(roles.with(column, 'answer'))),
    ];
    const [first = '', ...cells] = reading.shown.rows.flatMap(({cells}) => cells[column] || []);
    const step = menu(preview.columns, choices, back, (offered as readonly unknown[]).indexOf(roles[column]));
    return {...step, headline: preview.holds(column + 1, first), notes: [cells.slice(0, 3).join(' | ')]};
  };
}

export function lettersName({language, say}: Content, tag: string | null): string {
  return tag === null ? say.addList.anyLetters : languageName(tag, language);
}

export function chooseLetters(change: Change, back: Next): Next {
  return ({content}) => {
    const {addList, usage} = content.say;
    const question = {title: addList.chooseLetters, prompt: addList.askLetters, label: addList.lettersLabel};
    function pick(text: string): Next {
      const letters = playableLanguage(text.trim());
      return letters
        ? change({letters})
        : asking({...question, text, problem: usage.giveLetters}, pick, back);
    }
    const rowOf = (tag: string | null): Choice =>
      row(lettersName(content, tag), change({letters: tag ?? anyLanguage}));
    const named = languages.map(rowOf).sort((a, b) => a.label.localeCompare(b.label, content.language));
    const other = row(addList.otherLetters, asking(question, pick, back));
    return menu(addList.chooseLetters, [rowOf(null), ...named, other], back);
  };
}

/** Offers only what can make a difference to this file. One that could not be read at all is taken for text. */
export function more(draft: Draft, change: Change, back: Next): Next {
  return ({content: {say}}) => {
    const [{preview}, {reading, options}] = [say, draft];
    const table = reading && shownTable(reading);
    const roles = reading ? rolesOf(reading) : [];
    const {format = 'text', encoding = '', tables = []} = reading?.layout ?? {};
    const {group = 0, total = 0, rows = []} = reading?.shown ?? {};
    const [groups, from] = [new Set(tables.map((each) => each.group)).size, options.show?.from ?? 0];

    const flag = (name: 'header' | 'clueBelow' | 'onePerLine', isOn: boolean = false): Choice =>
      row(preview[name], change({...afresh, [name]: !isOn}), isOn ? preview.yes : preview.no);
    /** A menu of the usual values, and a field for any other. */
    function setting(name: 'separator' | 'encoding', values: string[], now: string, prompt: string): Choice {
      const [title, isCut] = [preview[name], name === 'separator'];
      const nameOf = (value: string): string => (isCut ? separatorName(value, say.lists) : value);
      const pick = (value: string): Next =>
        change({...(isCut && {...afresh, onePerLine: false}), [name]: value});
      const usual = values.map((value) => row(nameOf(value), pick(value)));
      const choices = [...usual, row(preview.other, asking({title, prompt}, pick, back))];
      return row(title, () => menu(title, choices, back, values.indexOf(now)), now && nameOf(now));
    }
    const turned = roles.map((role) => (role === 'answer' ? 'clue' : role === 'clue' ? 'answer' : role));
    const goTo = (text: string): Next =>
      change({show: {group, from: Math.max(0, Math.min(total, Number.parseInt(text, 10) || 1) - 1)}});
    const askRow = asking({title: preview.laterRows, prompt: preview.askRow}, goTo, back);
    const nextTable = change({show: {group: (group + 1) % groups}});
    const separator = table && table.separator !== 'cells' ? table.separator : '';
    const [hasLines, hasHeader] = [
      table?.separator !== 'cells' || roles.length === 1,
      !/json|anki|kvtml/.test(format),
    ];
    const isPaired = table?.pairing === 'clueBelow' || Object.values(table?.rows ?? {}).includes('below');
    const choices = [
      reading &&
        roles.includes('clue') &&
        row(preview.turn, withRoles(draft, reading, turned, change), preview.turnNote),
      hasLines && setting('separator', separators, separator, preview.askSeparator),
      encoding !== null && setting('encoding', encodings, encoding, preview.askEncoding),
      hasHeader && flag('header', typeof table?.header === 'number'),
      hasLines && flag('clueBelow', isPaired),
      hasHeader && flag('onePerLine', options.onePerLine),
      groups > 1 && row(preview.nextTable, nextTable, preview.place(`${group + 1}`, groups)),
      total > shownAtOnce.rows &&
        row(preview.laterRows, askRow, preview.place(`${from + 1}-${from + rows.length}`, total)),
    ];
    return menu(
      preview.more,
      choices.flatMap((choice) => choice || []),
      back,
    );
  };
}
