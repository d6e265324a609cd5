import {ListError} from '../error.ts';
import {
  type Context,
  distinctNames,
  excerpt,
  most,
  nearlyAll,
  type Row,
  sampleOf,
  type Table,
} from '../rows.ts';
import {headingOf, isCapitalised, isWeakName, isWordLike, roleOf} from '../vocabulary.ts';
import {checkSize} from './limits.ts';

type Fields = Readonly<Record<string, unknown>>;

const maxColumns: number = 50;
const maxDepth: number = 10;
const aboutKey: RegExp = /^(?:meta|info|tags|authors?|sources?|licen[cs]e|settings|config|languages?$)/;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const keysOf = (record: Fields): string[] => Object.keys(record).slice(0, maxColumns);

/** Its keys are all languages, as in {"en": …, "pt-BR": …}. Without a common one, "be" and "to" are words. */
function isByLanguage(record: Fields): boolean {
  const keys = keysOf(record);
  const areTags =
    keys.every((key) => /^[a-z]{2}(?:[-_]\w+)?$/i.test(key)) &&
    keys.some((key) => /^(?:e[ns]|fr|de)/i.test(key));
  return keys.length > 1 && (areTags || keys.every((key) => roleOf(key) === 'language'));
}

/** A list of meanings is joined, and a record gives its meaning. */
function textOf(value: unknown, depth: number = 0): string {
  if (value === null || value === undefined || depth > maxDepth) return '';
  if (typeof value !== 'object') return String(value);
  const inner = (item: unknown): string => textOf(item, depth + 1);
  if (Array.isArray(value)) return value.slice(0, 20).map(inner).filter(Boolean).join('; ');
  const keys = Object.keys(value);
  return inner((value as Fields)[keys.find((key) => roleOf(key) === 'clue') ?? keys[0] ?? '']);
}

function hasWord(record: Fields): boolean {
  return Object.entries(record).some(([key, value]) => {
    const heading = typeof value === 'string' ? headingOf(key) : undefined;
    return heading?.role === 'answer' && !isWeakName(heading);
  });
}

/** The key of the list in a record such as {"category": "Birds", "words": […]}. */
function listKeyOf(record: Fields): string | undefined {
  if (hasWord(record)) return undefined;
  const keys = keysOf(record);
  // With only a subject beside it, an array is the list whatever it is called.
  const isGroup = keys.length === 2 && keys.some((key) => roleOf(key) === 'subject');
  const isEntry = (item: unknown): boolean =>
    isFields(item) && (hasWord(item) || listKeyOf(item) !== undefined);
  return keys.find((key) => {
    const items = record[key];
    if (!Array.isArray(items)) return false;
    if (isGroup || roleOf(key) === 'answer' || /card|data|list|entries|children|members|values/i.test(key))
      return true;
    return /^(?:subject|clue)$/.test(roleOf(key) ?? '') && isEntry(items[0]);
  });
}

/** The name of a group, if it has one. */
function nameOf(record: Fields): string[] {
  const keys = Object.keys(record).filter((key) => /^(?:string|number)$/.test(typeof record[key]));
  const key =
    keys.find((name) => /name|title/i.test(name) || roleOf(name) === 'subject') ??
    keys.find((name) => typeof record[name] === 'string');
  if (key === undefined) return [];
  return [typeof record[key] === 'number' ? `${key} ${record[key]}` : textOf(record[key])];
}

/** {"cat": "a pet"}, {"cat": ["a pet"]} and {"cat": {"meaning": "a pet"}}, as against {"Pets": ["cat"]}. */
function isKeyedByWord(record: Fields): boolean {
  const pairs = sampleOf(Object.entries(record));
  // Nobody has a great many subjects with a word or two in each.
  const isLong = pairs.length > 9;
  const isMeaning = (item: unknown): boolean => typeof item === 'string' && !isWordLike(item);
  const describes = ([key, value]: [string, unknown]): boolean => {
    if (Array.isArray(value))
      return value.length < 4 && !isCapitalised(key) && (isLong || most(value, isMeaning));
    if (!isFields(value)) return true;
    const hasMeaning = keysOf(value).some((name) => /^(?:clue|pos|language)$/.test(roleOf(name) ?? ''));
    return listKeyOf(value) === undefined && (hasMeaning || isByLanguage(value));
  };
  return listKeyOf(record) === undefined && (isLong ? nearlyAll(pairs, describes) : pairs.every(describes));
}

/** The key is only an id, as in {"1": "cat"} or {"k7": {"word": "cat"}}. */
function isNumberedEntry([key, item]: [string, unknown]): boolean {
  return isFields(item) ? hasWord(item) : typeof item === 'string' && /^\d+$/.test(key);
}

function parse(text: string, {say}: Context): unknown {
  try {
    return JSON.parse(text);
  } catch {
    try {
      // JSON Lines has a record on each line.
      return JSON.parse(`[${text.trim().split(/\n+/).join(',')}]`);
    } catch {
      throw new ListError(say.refuse.badJson);
    }
  }
}

export function jsonTables(text: string, context: Context): Table[] {
  const {say, log} = context;
  log.note(say.note.formats.json);
  const tables: Table[] = [];
  const paths: (readonly string[])[] = [];
  let count = 0;

  function addRows(items: readonly unknown[], path: readonly string[]): void {
    const keys = [...new Set(sampleOf(items).filter(isFields).flatMap(Object.keys))].slice(0, maxColumns);
    const rows = items.map((item): Row => {
      checkSize(++count, say);
      if (isFields(item)) return {line: count, cells: keys.map((key) => textOf(item[key]))};
      if (Array.isArray(item)) return {line: count, cells: item.map((cell) => textOf(cell))};
      const answer = textOf(item);
      return {line: count, cells: [answer], entry: keys.length > 0 ? {answer} : undefined};
    });
    const kind = most(items, Array.isArray) ? 'grid' : 'records';
    paths.push(path);
    tables.push({kind, rows, names: keys.length > 0 ? keys : undefined});
  }

  function walk(value: unknown, path: readonly string[], depth: number): void {
    if (depth > maxDepth) throw new ListError(say.refuse.badJson);
    if (Array.isArray(value)) {
      const areGroups = most(sampleOf(value), (item) => isFields(item) && listKeyOf(item) !== undefined);
      if (areGroups) for (const item of value) walk(item, path, depth + 1);
      else addRows(value, path);
    } else if (
      !isFields(value) ||
      (hasWord(value) && most(keysOf(value), (key) => roleOf(key) !== undefined))
    ) {
      addRows([value], path);
    } else if (nearlyAll(sampleOf(Object.entries(value)), isNumberedEntry)) {
      addRows(Object.values(value), path);
    } else if (isKeyedByWord(value)) {
      if (sampleOf(Object.values(value)).some(Array.isArray)) log.guess(say.guess.answerColumn(1));
      const recordOf = ([word, about]: [string, unknown]): Fields =>
        isFields(about)
          ? {word, ...about}
          : {entry: word, clue: typeof about === 'object' || typeof about === 'string' ? about : ''};
      addRows(Object.entries(value).map(recordOf), path);
    } else {
      if (isByLanguage(value)) log.guess(say.guess.languages);
      const listKey = listKeyOf(value);
      for (const [key, item] of Object.entries(value)) {
        const ignored = say.note.ignoredKey(excerpt(key));
        if (typeof item !== 'object' || item === null) log.note(ignored);
        // An array under such a key may be a subject after all.
        else if (aboutKey.test(key)) log[Array.isArray(item) ? 'guess' : 'note'](ignored);
        else walk(item, [...path, ...(key === listKey ? nameOf(value) : [key])], depth + 1);
      }
    }
  }

  walk(parse(text, context), [], 0);
  const sections = distinctNames(paths);
  return tables.map((table, index) => ({...table, section: sections[index]}));
}
