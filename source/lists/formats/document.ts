import {type Context, distinctNames, filledCells, most, type Table} from '../rows.ts';
import {nameOf} from '../titles.ts';
import {isWordLike} from '../vocabulary.ts';
import {joinDefinitions} from './definitions.ts';
import {labelledTable} from './labelled.ts';
import type {Line} from './line.ts';
import {withoutMarkers} from './markers.ts';
import {flatten} from './outline.ts';
import {withoutProse} from './prose.ts';
import {splitLines} from './split.ts';
import {delimiters, wholeLines} from './text.ts';

/** Drops headings such as "A" and "D-F", which are no subjects. Headings of the same name take their parents' too. */
function withFullHeadings(blocks: readonly Line[]): Line[] {
  const headings = blocks.filter(
    ({heading, text}) => heading && !/^\W*\p{L}(?:\W+\p{L})?\W*$|^\P{L}{0,3}$/u.test(text),
  );
  const open: Line[] = [];
  const paths = headings.map((block) => {
    while ((open.at(-1)?.heading ?? 0) >= (block.heading ?? 0)) open.pop();
    open.push(block);
    return open.map(({text}) => nameOf(text));
  });
  const names = new Map(distinctNames(paths).map((name, index) => [headings[index], name]));
  return blocks.flatMap((block) => {
    const text = names.get(block);
    return !block.heading ? block : text === undefined ? [] : {...block, text};
  });
}

/** A table with one column is a list, and one with a list in each cell has a row for each of their lines. */
function unpack(block: Line): Line[] {
  if (block.rows === undefined) return [block];
  const rows = block.rows.flatMap((row) => {
    const lists = row.cells.map((cell) => cell.split('\n').filter((text) => text.trim() !== ''));
    const filled = lists.filter((list) => list.length > 0);
    const isWords = (list: string[]): boolean => list.length > 1 && most(list, (text) => isWordLike(text));
    if (filled.length > 1 && !filled.every(isWords)) return row;
    const height = Math.max(0, ...filled.map(({length}) => length));
    return Array.from({length: height}, (_, index) => ({
      ...row,
      cells: lists.map((list) => list[index] ?? ''),
    }));
  });
  if (rows.some((row) => filledCells(row).length > 1)) return [{...block, rows}];
  return rows.map((row, index) => {
    const text = filledCells(row).join('');
    if (index === 0 && row.bold && !rows[1]?.bold) return {line: row.line, text, heading: 7};
    return {line: row.line, text: text.replace(/^\d+[.)]\s*/, ''), marker: ''};
  });
}

/** Turns a document into tables: its own, and one for each stretch of lines between them. */
export function documentTables(found: readonly Line[], context: Context): Table[] {
  const {onePerLine} = context.options;
  let blocks: readonly Line[] = withoutMarkers(found.flatMap(unpack));
  const hasTables = blocks.some(({rows}) => rows);
  const labelled = hasTables || onePerLine ? undefined : labelledTable(blocks, context);
  if (labelled !== undefined) return [labelled];
  if (!onePerLine) {
    const rows = blocks.flatMap((block) => block.rows ?? []);
    if (rows.length * 2 < blocks.length) blocks = joinDefinitions(blocks, context);
    blocks = withoutProse(flatten(blocks, context), context);
  }
  const tables: Table[] = [];
  let lines: Line[] = [];
  let section: string | undefined;
  const endLines = (): void => {
    if (lines.some(({heading}) => !heading)) {
      const table = onePerLine ? wholeLines(lines) : splitLines(lines, delimiters, context);
      tables.push({...table, section, inDocument: true});
    }
    section = lines.findLast(({heading}) => heading)?.text ?? section;
    lines = [];
  };
  for (const block of withFullHeadings(blocks)) {
    if (block.rows === undefined) lines.push(block);
    else {
      endLines();
      tables.push({kind: 'grid', rows: block.rows, section, inDocument: true});
    }
  }
  endLines();
  return tables;
}
