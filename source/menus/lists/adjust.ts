import {shownAtOnce} from '../../lists/apply.ts';
import {type Role, withRole} from '../../lists/layout.ts';
import {type Reading, separatorName, shownTable} from '../../lists/reading.ts';
import type {Choice, Next} from '../../play/step.ts';
import {picture} from './browse.ts';
import type {Change, Draft} from './draft.ts';
import {rolesOf} from './table.ts';

// The menus behind the preview: a column's role, and all that is under "More".

const separators = ['\t', ',', ';', '|', 'dash', 'colon', 'equals', '-', ' ', 'gaps', 'brackets', 'none'];
const encodings =
  'UTF-8 UTF-16LE Windows-1252 Windows-1250 Windows-1251 Windows-1253 Windows-1254 MacRoman'.split(' ');

/** A separator or a header makes other columns, so what was said of the old ones goes. */
const afresh = {columns: undefined, answerColumn: undefined, clueColumn: undefined, show: {}};

function withRoles({options}: Draft, {shown}: Reading, roles: readonly Role[], change: Change): Next {
  return change({columns: {...options.columns, [shown.group]: roles}});
}

export function chooseRole(draft: Draft, reading: Reading, column: number, change: Change, back: Next): Next {
  return ({content: {say}}) => {
    const {preview} = say;
    const roles = rolesOf(reading);
    const offered = ['answer', 'clue', 'pos', 'subject', 'unused'] as const;
    const row = (label: string, changed: readonly Role[]): Choice => ({
      label,
      details: [],
      next: withRoles(draft, reading, changed, change),
    });
    const cells = reading.shown.rows.flatMap(({cells}) => cells[column] || []);
    return {
      kind: 'menu',
      title: preview.columns,
      picture,
      headline: preview.holds(column + 1, cells[0] ?? ''),
      notes: [cells.slice(1, 4).join(' | ')],
      choices: [
        ...offered.map((role) => row(preview.roles[role], withRole(roles, column, role))),
        row(preview.moreAnswers, roles.with(column, 'answer')),
      ],
      usual: Math.max(0, (offered as readonly Role[]).indexOf(roles[column] ?? 'unused')),
      back,
    };
  };
}

function asking(title: string, prompt: string, pick: (text: string) => Next, back: Next): Next {
  return ({content: {say}}) => ({
    kind: 'question',
    title,
    picture,
    prompt,
    label: say.preview.label,
    limit: 20,
    answer: (text) => (text === '' ? back : pick(text)),
    back,
  });
}

type Offer = {
  title: string;
  prompt: string;
  values: readonly string[];
  now?: string | null;
  nameOf?: (value: string) => string;
};

/** A menu of the usual values, and a field for any other. */
function offering(
  {title, prompt, values, now, nameOf = String}: Offer,
  pick: (value: string) => Next,
  back: Next,
): Next {
  return ({content: {say}}) => ({
    kind: 'menu',
    title,
    picture,
    choices: [
      ...values.map((value) => ({label: nameOf(value), details: [], next: pick(value)})),
      {label: say.preview.other, details: [], next: asking(title, prompt, pick, back)},
    ],
    usual: Math.max(0, values.indexOf(now ?? '')),
    back,
  });
}

/** Offers only what can make a difference to this file. One that could not be read at all is taken for text. */
export function more(draft: Draft, change: Change, back: Next): Next {
  return ({content: {say}}) => {
    const {preview} = say;
    const {reading, options} = draft;
    const table = reading && shownTable(reading);
    const roles = reading ? rolesOf(reading) : [];
    const {format = 'text', encoding = '', tables = []} = reading?.layout ?? {};
    const {group = 0, total = 0, rows = []} = reading?.shown ?? {};
    const groups = new Set(tables.map((each) => each.group)).size;
    const from = options.show?.from ?? 0;
    const row = (label: string, value: string, next: Next): Choice => ({label, details: [value], next});
    const flag = (name: 'header' | 'clueBelow' | 'onePerLine', isOn: boolean = false): Choice =>
      row(preview[name], isOn ? preview.yes : preview.no, change({...afresh, [name]: !isOn}));
    const nameOf = (separator: string): string => separatorName(separator, say.lists);
    const separator = {
      title: preview.separator,
      prompt: preview.askSeparator,
      values: separators,
      now: table?.separator,
      nameOf,
    };
    const charset = {title: preview.encoding, prompt: preview.askEncoding, values: encodings, now: encoding};
    const turned = roles.map((role) => (role === 'answer' ? 'clue' : role === 'clue' ? 'answer' : role));
    const goTo = (text: string): Next =>
      change({show: {group, from: Math.max(0, Math.min(total, Number.parseInt(text, 10) || 1) - 1)}});
    const hasLines = table?.separator !== 'cells' || roles.length === 1;
    const choices = [
      reading &&
        roles.includes('clue') &&
        row(preview.turn, preview.turnNote, withRoles(draft, reading, turned, change)),
      hasLines &&
        row(
          preview.separator,
          table && table.separator !== 'cells' ? nameOf(table.separator) : '',
          offering(separator, (value) => change({...afresh, separator: value, onePerLine: false}), back),
        ),
      encoding !== null &&
        row(
          preview.encoding,
          encoding,
          offering(charset, (value) => change({encoding: value}), back),
        ),
      !/json|anki|kvtml/.test(format) && flag('header', typeof table?.header === 'number'),
      hasLines &&
        flag(
          'clueBelow',
          table?.pairing === 'clueBelow' || Object.values(table?.rows ?? {}).includes('below'),
        ),
      !/json|anki|kvtml/.test(format) && flag('onePerLine', options.onePerLine),
      groups > 1 &&
        row(
          preview.nextTable,
          preview.place(`${group + 1}`, groups),
          change({show: {group: (group + 1) % groups}}),
        ),
      total > shownAtOnce.rows &&
        row(
          preview.laterRows,
          preview.place(`${from + 1}-${from + rows.length}`, total),
          asking(preview.laterRows, preview.askRow, goTo, back),
        ),
    ];
    return {
      kind: 'menu',
      title: preview.more,
      picture,
      choices: choices.flatMap((choice) => choice || []),
      back,
    };
  };
}
