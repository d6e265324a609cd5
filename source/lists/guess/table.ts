import {type Block, excerpt, filledCells, followsGap, hasClue, sampleOf} from '../blocks.ts';
import {nameIn} from '../column-names.ts';
import {isNamedCut} from '../cut.ts';
import type {ReadOptions, Role, TableLayout} from '../layout.ts';
import type {Doubt} from '../refusal.ts';
import {areAllAnswers, guessColumns} from './columns.ts';
import {guessHeader, headsLists, isSureHeader} from './header.ts';
import {isCapitalised, isWordLike, type Line, most, share, unmarkedIn} from './looks.ts';
import {isUnlike, markRows} from './rows.ts';

/** What is settled for a whole block, before the tables in it are looked at. */
export type Cutting = Pick<TableLayout, 'separator' | 'pairing' | 'names'> & {readonly block: Block};
type Guessed = Pick<TableLayout, 'header' | 'names' | 'columns'> & {readonly doubts: Doubt[]};
type AboutLine = 'header' | 'mayBeHeader' | 'heading' | 'oddRow' | 'keptWhole' | 'someCut' | 'clueBelow';

const about = (kind: AboutLine, line: Line | false | undefined): Doubt[] =>
  line ? [[kind, line.line, excerpt(line.start)]] : [];

/** Doubts about rows that are played: the ends of the list, and lines that were cut unlike the rest. */
function doubtsAbout(body: readonly Line[], hasHeader: boolean, separator: string): Doubt[] {
  const [sample, first, last] = [sampleOf(body), body[0], body.at(-1)];
  const gaps = sample.filter((line, index) => index > 0 && followsGap(line, sample[index - 1]));
  const isOdd = (line: Line, next: Line | undefined): boolean =>
    (body.length > 2 &&
      gaps.every((gap) => gap === body[1] || gap === last) &&
      !line.marker &&
      !!next &&
      (followsGap(next, line) || followsGap(line, next))) ||
    isUnlike(
      line,
      sample.filter((other) => other !== line && (body.length < 5 || (other !== first && other !== last))),
    );
  const mayBeHeader =
    first &&
    !isNamedCut(separator) &&
    hasClue(first) &&
    filledCells(first).every((cell) => isCapitalised(cell) && isWordLike(cell));
  const mayBeCut = (line: Line): boolean =>
    line.cells.length === 1 && /[,;:|=] ?\S| [-–—] /.test(line.cells[0] ?? '');
  const areJoined = separator === 'none' && most(sample, ({start}) => /\p{L}[-/.] ?\p{L}/u.test(start));
  return [
    ...(hasHeader || !first
      ? []
      : about(mayBeHeader ? 'mayBeHeader' : 'oddRow', (mayBeHeader || isOdd(first, body[1])) && first)),
    ...about('oddRow', last && isOdd(last, body.at(-2)) && last),
    ...about('keptWhole', areJoined ? first : separator !== 'cells' && sample.find(mayBeCut)),
    ...about('someCut', isNamedCut(separator) && share(sample, hasClue) < 0.5 && sample.find(hasClue)),
  ];
}

/** Settles the header, the rows and the columns of one table, whose lines are cut already. */
export function guessTable(lines: readonly Line[], cutting: Cutting, options: ReadOptions): Guessed {
  const {block, separator, pairing} = cutting;
  const {onePerLine, answerColumn, clueColumn} = options;
  const isPlain = block.kind === 'records' || pairing === 'labels' || onePerLine;
  const hasLists = /^(?:list|numbers)$/.test(separator);
  const isTyped = isNamedCut(separator) && separator !== 'gaps';
  const mayHaveHeader = options.header || (!isPlain && !hasLists) || (onePerLine && block.kind === 'cells');
  let header = mayHaveHeader ? guessHeader(sampleOf(unmarkedIn(lines)), options.header) : undefined;
  // A dictionary may well begin by defining "word".
  if (
    header &&
    (onePerLine || separator === 'dictionary') &&
    !options.header &&
    (!isSureHeader(header) || /^word (?!pos)/i.test(header.start))
  )
    header = undefined;
  for (const line of header ? unmarkedIn(lines) : []) {
    if (line.start === header?.start) line.mark = 'header';
    else if (line.line < (header?.line ?? 0)) line.mark = hasClue(line) ? 'title' : 'heading';
  }
  const [heading] = isPlain ? [] : markRows(lines, separator);
  const sample = sampleOf(unmarkedIn(lines));
  const isFree =
    answerColumn === undefined && clueColumn === undefined && block.kind !== 'records' && pairing === 'none';
  const isGrid = isFree && !isTyped && (onePerLine ? !header : areAllAnswers(sample, header));
  // Over lists side by side in a spreadsheet, the first row names them.
  const [first, second] = sample;
  if (
    isGrid &&
    !isPlain &&
    !header &&
    options.header !== false &&
    first &&
    second &&
    !first.start.includes(', ') &&
    filledCells(first).every(isCapitalised)
  )
    [header, first.mark] = [first, 'header'];
  const isSure =
    options.header ||
    (header &&
      (isSureHeader(header) ||
        (isCapitalised(header.start) && (header.isBold || !hasClue(header)) && header.cells.some(nameIn))));
  const below = lines.find(({mark}) => mark === 'below');
  const doubts = [
    ...about('header', !isSure && header),
    ...about('heading', heading),
    ...about('clueBelow', below),
  ];
  const isPaired = pairing === 'clueBelow' || (below && !sample.some(hasClue));
  const names = (block.names ?? header?.cells ?? cutting.names).map((name) => excerpt(name, 60));
  const found = {header: header?.line ?? null, names, doubts};
  const widths = sample.map(({cells}) => cells.length).sort((a, b) => a - b);
  const widest = Math.max(1, names.length, widths.at(-1) ?? 0);
  if (isGrid || (isFree && (hasLists || (header && headsLists(header))))) {
    if (!onePerLine && !isSure) doubts.push(['allAnswers']);
    return {
      ...found,
      columns: Array.from(
        {length: Math.max(2, widest)},
        (_, at): Role => (separator === 'list' && at === 0 ? 'subject' : 'answer'),
      ),
    };
  }
  // A clue may hold a comma without quotes, so the header or the usual row gives the width.
  const split = widths.filter((width) => width > 1);
  const usual = /^[,; ]$/.test(separator)
    ? Math.max(1, names.length, split[(split.length - 1) >> 1] ?? 0)
    : widest;
  const rows =
    pairing === 'labels' || isPaired ? [] : sample.flatMap(({cells, entry}) => (entry ? [] : [cells]));
  const width = isPaired ? Math.max(2, usual) : usual;
  const isWordFirst = isTyped || block.kind === 'records';
  const [columns, columnDoubts] = guessColumns(
    {rows, names, width, isWordFirst, keyColumn: block.keyColumn},
    options,
  );
  if (block.columns && clueColumn === undefined) return {...found, columns: block.columns};
  doubts.push(
    ...columnDoubts,
    ...(isPlain || isPaired ? [] : doubtsAbout(unmarkedIn(lines), !!header, separator)),
  );
  return {...found, columns};
}
