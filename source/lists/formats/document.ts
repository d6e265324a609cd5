import {isSureHeader} from '../header.ts';
import {
  type Context,
  distinctNames,
  filledCells,
  most,
  nearlyAll,
  type Row,
  type Table,
  wordCount,
} from '../rows.ts';
import {isAside, isFormField, isHeadingText, mayHead, nameOf} from '../titles.ts';
import {isWordLike} from '../vocabulary.ts';
import {labelledTable} from './labelled.ts';
import {asHeading, hasClue, headOf, isEntryLike, type Line} from './line.ts';
import {withoutMarkers} from './markers.ts';
import {flatten, joinDefinitions} from './outline.ts';
import {splitLines} from './split.ts';
import {delimiters, wholeLines, withoutIndex} from './text.ts';

const note: RegExp = /^(?:Note|Example|Source|Direction|Instruction|Homework)s?$/;

const isItem = ({marker}: Line): boolean => marker !== undefined;
const isPlain = (block: Line): boolean => !block.heading && !block.rows && !isItem(block);
const sizeOf = (blocks: readonly Line[]): number =>
  blocks.reduce((sum, {rows}) => sum + (rows?.length ?? 0), 0);

/** Cuts before each heading. */
function sectionsOf(blocks: readonly Line[]): Line[][] {
  const sections: Line[][] = [[]];
  for (const block of blocks) {
    if (block.heading) sections.push([block]);
    else sections.at(-1)?.push(block);
  }
  return sections;
}

/** Tables and lists hold the words. Paragraphs do only where a part has nothing else, and they look like words. */
function withoutProse(blocks: readonly Line[], context: Context): Line[] {
  const {say, log} = context;
  const [tabled, listed] = [sizeOf(blocks), blocks.filter(isItem).length];
  const loose = blocks.filter((block) => isPlain(block) && isEntryLike(block)).length;
  const hasSubjects = blocks.filter(({heading = 0}) => heading > 1 && heading < 7).length > 1;
  const tersely = {
    items: most(blocks.filter(isItem), isEntryLike),
    plain: most(blocks.filter(isPlain), isEntryLike),
  };
  const firstTable = blocks.find(({rows}) => rows)?.line ?? 0;
  // A small table with a head like no other's, such as one of totals, is about the list.
  const heads = blocks.flatMap(({rows}) => (rows?.[0]?.bold ? rows[0].cells.join() : []));
  const isMinor = ([head, ...rest]: readonly Row[]): boolean =>
    head?.bold === true &&
    rest.length * 10 < tabled &&
    new Set(heads).size === 2 &&
    !isSureHeader(head) &&
    heads.filter((other) => other === head.cells.join()).length === 1;
  const sections = sectionsOf(blocks);
  return sections.flatMap((section) => {
    const [items, plain] = [section.filter(isItem), section.filter(isPlain)];
    const inAside = sections.length > 2 && section[0]?.heading !== undefined && isAside(section[0].text);
    const structured = items.length + sizeOf(section);
    const looksListed = (lines: Line[]): boolean => lines.length > 1 && nearlyAll(lines, isEntryLike);
    const keepsItems =
      tabled > listed * 2
        ? looksListed(items) && (items[0]?.line ?? 0) > firstTable
        : listed > loose || most(items, isEntryLike);
    const keepsPlain =
      tabled + listed > loose
        ? structured === 0 &&
          section[0]?.heading !== undefined &&
          section !== sections[1] &&
          looksListed(plain)
        : loose === 0 ||
          plain.filter(isEntryLike).length > structured ||
          most(plain, (line) => !mayHead(line.text) && isEntryLike(line));
    return section.flatMap((block, index): Line | [] => {
      const next = section[index + 1];
      const heads =
        isPlain(block) && !isFormField(block.text) && (isHeadingText(block.text) || mayHead(block.text));
      const opens = next !== undefined && !isPlain(next) && !keepsPlain;
      if (heads && opens && !hasSubjects && !inAside) return asHeading(block, context);
      const isNote = hasClue(block) && note.test(headOf(block));
      const isSentence =
        !heads && !isEntryLike(block) && (wordCount(headOf(block)) > 6 || /[.!]$/.test(headOf(block)));
      const isOdd =
        isSentence && (isItem(block) ? tersely.items && !most(items, isEntryLike) : tersely.plain);
      const kept =
        block.heading ||
        (block.rows ? !isMinor(block.rows) : !isNote && !isOdd && (isItem(block) ? keepsItems : keepsPlain));
      if (kept && !inAside) return block;
      const text = block.rows ? filledCells(block.rows[0] as Row).join(' ') : block.text;
      if (!block.heading)
        log.skip(
          block.line,
          text,
          inAside ? say.skip.aside : isFormField(text) ? say.skip.formField : say.skip.prose,
        );
      return [];
    });
  });
}

/** A letter of the alphabet only indexes the heading above it. Headings that end alike keep their parents' names. */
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
    if (filled.length === 0 || (filled.length > 1 && !filled.every(isWords)))
      return filled.length > 0 ? row : [];
    const height = Math.max(...filled.map(({length}) => length));
    return Array.from({length: height}, (_, index) => ({
      ...row,
      cells: lists.map((list) => list[index] ?? ''),
    }));
  });
  if (rows.some((row) => filledCells(row).length > 1)) return [{...block, rows}];
  return rows.map((row, index) => {
    const text = filledCells(row).join('');
    const isHead = index === 0 && row.bold && !rows[1]?.bold;
    return isHead
      ? {line: row.line, text, heading: 7}
      : {line: row.line, text: text.replace(/^\d+[.)]\s*/, ''), marker: ''};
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
    if (sizeOf(blocks) * 2 < blocks.length) blocks = joinDefinitions(blocks, context);
    blocks = withoutProse(flatten(withoutIndex(blocks, context), context), context);
  }
  const tables: Table[] = [];
  let lines: Line[] = [];
  let section: string | undefined;
  const endLines = (): void => {
    if (lines.some(({heading}) => !heading)) {
      const table = onePerLine ? wholeLines(lines) : splitLines(lines, delimiters, true, context);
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
