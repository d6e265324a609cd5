import {type Contents, type Context, distinctNames, type Row, sampleOf} from '../blocks.ts';
import {meaningOf, nameIn} from '../names.ts';
import {ListError} from '../refusal.ts';

/** A word, a row or a record, with the keys that lead to it. */
type Item = {readonly value: unknown; readonly path: readonly string[]};
type Field = [key: string, value: unknown];

const maxColumns: number = 50;
const bytesForValue: number = 40;
const aboutTheFile: RegExp = /^(?:meta|info|tags|authors?|sources?|licen[cs]e|settings|config|languages?$)/;
const listKey: RegExp = /card|data|list|entries|children/i;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
const fieldsOf = (value: unknown): Field[] =>
  isNested(value) && !Array.isArray(value) ? Object.entries(value) : [];

/** A list of meanings is joined, and a record gives its meaning. */
function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.slice(0, 20).map(textOf).filter(Boolean).join('; ');
  const [, meaning] = fieldsOf(value).find(([key]) => meaningOf(key) === 'clue') ?? fieldsOf(value)[0] ?? [];
  return isNested(value) ? textOf(meaning) : `${value ?? ''}`;
}

/** Keys are JSON's header. A record is one entry if it has a word under a key for it, or holds no list of words. */
function isEntry(fields: readonly Field[]): boolean {
  const texts = fields.flatMap(([key, value]) => (typeof value === 'string' ? key : []));
  const isOnlyNamed = texts.length === 0 || (texts.length === 1 && meaningOf(`${texts[0]}`) === 'subject');
  const lists = fields.flatMap(([key, value]) => (isNested(value) ? key : []));
  if (texts.map(nameIn).some((name) => name?.meaning === 'answer' && !name.isWeak)) return true;
  if (lists.some((key) => meaningOf(key) === 'answer' || listKey.test(key))) return false;
  return !isOnlyNamed || lists.every((key) => texts.length === 0 && meaningOf(key) === 'clue');
}

function* itemsIn(value: unknown, path: readonly string[]): Generator<Item> {
  for (const item of Array.isArray(value) ? value : []) {
    if (isEntry(fieldsOf(item))) yield {value: item, path};
    else yield* itemsIn(item, path);
  }
  const fields = fieldsOf(value);
  const nested = fields.filter(([key, item]) => isNested(item) && !aboutTheFile.test(key));
  const plain = fields.filter(([, item]) => !isNested(item));
  // An object of words and their clues.
  if (plain.length > nested.length * 10) {
    for (const [key, item] of fields) yield {value: [key, typeof item === 'number' ? '' : item], path};
    return;
  }
  // {"category": "Birds", "words": […]} names its one list beside it.
  const title = plain.find(([key]) => /name|title/i.test(key) || meaningOf(key) === 'subject') ?? plain[0];
  const [first = [], second] = nested.slice(0, 2).map(([, item]) => fieldsOf(item).map(([key]) => key));
  const areRecords = first.some((key) => second?.includes(key) ?? meaningOf(key));
  const name = !second && title && textOf(typeof title[1] === 'number' ? title.join(' ') : title[1]);
  for (const [key, item] of nested)
    yield* itemsIn(areRecords && !Array.isArray(item) ? [item] : item, [...path.slice(-3), name || key]);
}

function parse(text: string): unknown {
  // JSON Lines has a record on each line.
  const whole = /^\s*\{.*\}\s*\n\s*\{/.test(text) ? `[${text.trim().replace(/\n+/g, ',')}]` : text;
  try {
    return JSON.parse(whole);
  } catch {
    throw new ListError('badJson');
  }
}

/** If the items lie under several keys, those make a last column. */
export function contentsIn(text: string, {pace}: Context): Contents {
  // Nothing can stop the parser once it runs, so the values are counted first.
  for (const _value of text.matchAll(/[[{,]/g)) pace(bytesForValue);
  const items = [...itemsIn(parse(text), [])];
  const keys = distinctNames(new Map(items.map(({path}) => [path, path])));
  const [first, ...more] = sampleOf(items.map(({value}) => value).filter(isNested));
  const columns = [...new Set([first ?? [''], ...more].flatMap(Object.keys))].slice(0, maxColumns);
  const keyColumn = keys.size > 1 ? columns.length : undefined;
  const rows = items.map(({value, path}, index): Row => {
    const cells = isNested(value) ? columns.map((key) => textOf(Reflect.get(value, key))) : [textOf(value)];
    const [line, subject] = [index + 1, keyColumn ? (keys.get(path) ?? '') : undefined];
    pace(cells);
    // A bare word among records is an answer, whichever column holds theirs.
    if (first && !isNested(value)) return {line, cells, subject, entry: {answer: textOf(value)}};
    return {line, cells: subject === undefined ? cells : [...cells, subject]};
  });
  const kind = Array.isArray(first) && text.trimStart().startsWith('[') ? 'cells' : 'records';
  const names = first && !Array.isArray(first) ? columns : undefined;
  return {format: 'json', blocks: [{kind, rows, names, keyColumn}]};
}
