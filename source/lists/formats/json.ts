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
  wordCount,
} from '../rows.ts';
import {headingOf, isCapitalised, isClueLike, isWeakName} from '../vocabulary.ts';
import {checkSize} from './limits.ts';

type Fields = Readonly<Record<string, unknown>>;

const maxColumns: number = 50;
const maxDepth: number = 10;
const aboutKey: RegExp = /^(?:meta|info|tags|authors?|sources?|licen[cs]e|settings|config|languages?$)/;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const roleOf = (key: string): string | undefined => headingOf(key)?.role;

/** A list of meanings is joined, and a record gives its meaning. */
function textOf(value: unknown, depth: number = 0): string {
  if (value === null || value === undefined || depth > maxDepth) return '';
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value))
    return value
      .slice(0, 20)
      .map((item) => textOf(item, depth + 1))
      .filter(Boolean)
      .join('; ');
  const keys = Object.keys(value);
  return textOf((value as Fields)[keys.find((key) => roleOf(key) === 'clue') ?? keys[0] ?? ''], depth + 1);
}

function hasWord(record: Fields): boolean {
  return Object.entries(record).some(([key, value]) => {
    const heading = typeof value === 'string' ? headingOf(key) : undefined;
    return heading?.role === 'answer' && !isWeakName(heading);
  });
}

/** "words", "cards" and the like, or "lessons" over records that hold words. */
function holdsWords(key: string, items: unknown): boolean {
  if (!Array.isArray(items)) return false;
  if (roleOf(key) === 'answer' || /card|data|list|entries|children|members|values/i.test(key)) return true;
  const isEntry = (item: unknown): boolean =>
    isFields(item) && (hasWord(item) || listKeyOf(item) !== undefined);
  return /^(?:subject|clue)$/.test(roleOf(key) ?? '') && sampleOf(items).some(isEntry);
}

/** The key of the list in a record such as {"category": "Birds", "words": […]}. */
function listKeyOf(record: Fields): string | undefined {
  if (hasWord(record)) return undefined;
  const keys = Object.keys(record).slice(0, maxColumns);
  // With only a subject beside it, an array is the list whatever it is called.
  const isGroup = keys.length === 2 && keys.some((key) => roleOf(key) === 'subject');
  return keys.find((key) => holdsWords(key, record[key]) || (isGroup && Array.isArray(record[key])));
}

/** The name of a group, if it has one. */
function nameOf(record: Fields): string[] {
  const keys = Object.keys(record).filter((key) => /^(?:string|number)$/.test(typeof record[key]));
  const key =
    keys.find((name) => /name|title/i.test(name)) ??
    keys.find((name) => roleOf(name) === 'subject') ??
    keys.find((name) => typeof record[name] === 'string');
  if (key === undefined) return [];
  return [typeof record[key] === 'number' ? `${key} ${record[key]}` : textOf(record[key])];
}

/** {"cat": "a pet"}, {"cat": ["a pet"]} and {"cat": {"meaning": "a pet"}}, as against {"Pets": ["cat"]}. */
function isKeyedByWord(record: Fields): boolean {
  const pairs = sampleOf(Object.entries(record));
  const items = pairs.flatMap(([, value]) => (Array.isArray(value) ? value.slice(0, 4) : []));
  const areClues = most(
    items,
    (item) => typeof item === 'string' && (isClueLike(item) || wordCount(item) > 2),
  );
  const describes = ([key, value]: [string, unknown]): boolean => {
    if (Array.isArray(value)) return areClues && value.length < 4 && !isCapitalised(key);
    if (!isFields(value)) return true;
    const roles = Object.keys(value).slice(0, maxColumns).map(roleOf);
    return listKeyOf(value) === undefined && roles.some((role) => /^(?:clue|pos|language)$/.test(role ?? ''));
  };
  return (
    listKeyOf(record) === undefined &&
    (pairs.length > 9 ? nearlyAll(pairs, describes) : pairs.every(describes))
  );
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
      return {
        line: count,
        cells: [textOf(item)],
        entry: keys.length > 0 ? {answer: textOf(item)} : undefined,
      };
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
    } else if (!isFields(value)) {
      addRows([value], path);
    } else if (hasWord(value) && most(sampleOf(Object.keys(value)), (key) => roleOf(key) !== undefined)) {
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
