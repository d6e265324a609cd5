import {type Block, type Contents, distinctNames, type Pace, type Row, sampleOf} from '../blocks.ts';
import {meaningOf, namesAnswers} from '../column-names.ts';
import {ListError} from '../refusal.ts';

type Fields = Readonly<Record<string, unknown>>;
/** A word, a row or a record, with the keys that lead to it. */
type Item = {readonly value: unknown; readonly path: readonly string[]};

const maxColumns: number = 50;
const maxDepth: number = 10;
const aboutTheFile: RegExp = /^(?:meta|info|tags|authors?|sources?|licen[cs]e|settings|config|languages?$)/;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isFields = (value: unknown): value is Fields => isNested(value) && !Array.isArray(value);

/** A list of meanings is joined, and a record gives its meaning. */
function textOf(value: unknown, depth: number = 0): string {
  if (!isNested(value) || depth > maxDepth) return isNested(value) ? '' : String(value ?? '');
  const inner = (item: unknown): string => textOf(item, depth + 1);
  if (Array.isArray(value)) return value.slice(0, 20).map(inner).filter(Boolean).join('; ');
  const keys = Object.keys(value);
  return inner((value as Fields)[keys.find((key) => meaningOf(key) === 'clue') ?? keys[0] ?? '']);
}

/** Keys are JSON's header: a record is one entry if it has a text under a name for its word or its clue. */
function isEntry(record: Fields): boolean {
  const keys = Object.keys(record);
  const texts = keys.length > maxColumns ? [] : keys.filter((key) => typeof record[key] === 'string');
  if (texts.some(namesAnswers)) return true;
  const isList = (key: string): boolean => {
    const value = record[key];
    return (
      Array.isArray(value) &&
      (isNested(value[0]) ||
        !/clue|other/.test(meaningOf(key) ?? '') ||
        texts.some((text) => meaningOf(text) === 'subject'))
    );
  };
  return keys.length <= maxColumns && !keys.some((key) => isList(key) || isFields(record[key]));
}

/** Whether an object's values are records with the same keys, as in {"cat": {"meaning": …}, "dog": {"meaning": …}}. */
function hasLikeRecords(values: readonly unknown[]): boolean {
  const [first, second] = values;
  if (!isFields(first) || !isEntry(first)) return false;
  return Object.keys(first).some((key) => (isFields(second) ? Object.hasOwn(second, key) : meaningOf(key)));
}

function* itemsIn(value: unknown, path: readonly string[], depth: number): Generator<Item> {
  if (depth > maxDepth) throw new ListError('badJson');
  if (Array.isArray(value)) {
    for (const item of value) {
      if (isFields(item) && !isEntry(item)) yield* itemsIn(item, path, depth + 1);
      else yield {value: item, path};
    }
    return;
  }
  const fields = isFields(value) ? Object.entries(value) : [];
  const nested = fields.filter(([key, item]) => isNested(item) && !aboutTheFile.test(key));
  const plain = fields.filter(([, item]) => !isNested(item));
  if (
    !isFields(value) ||
    (isEntry(value) && fields.every(([key]) => meaningOf(key)) && fields.some(([key]) => namesAnswers(key)))
  )
    yield {value, path};
  else if (hasLikeRecords(nested.slice(0, 2).map(([, item]) => item)))
    for (const [key, item] of nested) yield {value: item, path: [...path, key]};
  else if (plain.length > nested.length * maxDepth)
    for (const [key, item] of fields) yield {value: [key, typeof item === 'number' ? '' : item], path};
  else {
    // {"category": "Birds", "words": […]} names its one list beside it.
    const [key, name] =
      plain.find(([key]) => /name|title/i.test(key) || meaningOf(key) === 'subject') ??
      plain.find(([, item]) => typeof item === 'string') ??
      [];
    const title = typeof name === 'number' ? `${key} ${name}` : textOf(name);
    for (const [own, item] of nested)
      yield* itemsIn(item, [...path, (nested.length === 1 && title) || own], depth + 1);
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    try {
      // JSON Lines has a record on each line.
      return JSON.parse(`[${text.trim().replace(/\n+/g, ',')}]`);
    } catch {
      throw new ListError('badJson');
    }
  }
}

/** Each run of items of one shape is a block. If the items lie under several keys, those make a last column. */
export function jsonContents(text: string, pace: Pace): Contents {
  // Nothing can stop the parser once it runs, so the values are counted first.
  for (const _value of text.matchAll(/[[{,]/g)) pace({cells: 2});
  const runs: Item[][] = [];
  const paths = new Set<readonly string[]>();
  const shapeOf = (value: unknown): string =>
    Array.isArray(value) ? 'row' : isNested(value) ? 'record' : 'word';
  for (const item of itemsIn(parse(text), [], 0)) {
    pace();
    const run = runs.at(-1);
    if (run && shapeOf(run[0]?.value) === shapeOf(item.value)) run.push(item);
    else runs.push([item]);
    paths.add(item.path);
  }
  const labels = distinctNames([...paths]);
  const keys = new Map(paths.size > 1 ? [...paths].map((path, index) => [path, labels[index] ?? '']) : []);
  let line = 0;
  const blocks = runs.map((items): Block => {
    const sample = sampleOf(items).map(({value}) => value);
    const names = [...new Set(sample.filter(isFields).flatMap(Object.keys))].slice(0, maxColumns);
    const width = Math.min(
      maxColumns,
      Math.max(1, names.length, ...sample.map((value) => (Array.isArray(value) ? value.length : 0))),
    );
    const rows = items.map(({value, path}): Row => {
      pace();
      const values = isFields(value)
        ? names.map((name) => value[name])
        : Array.isArray(value)
          ? value
          : [value];
      const cells = Array.from({length: width}, (_, index) => textOf(values[index]));
      return {line: ++line, cells: keys.size > 0 ? [...cells, keys.get(path) ?? ''] : cells};
    });
    const isTable =
      items[0]?.path.length === 0 && Array.isArray(sample[0]) && text.trimStart().startsWith('[');
    return {
      kind: isTable ? 'cells' : 'records',
      rows,
      names: names.length > 0 ? names : undefined,
      keyColumn: keys.size > 0 ? width : undefined,
    };
  });
  return {format: 'json', blocks};
}
