import {type Block, excerpt, filledCells, followsGap, hasClue, sampleOf} from '../blocks.ts';
import {nameIn} from '../column-names.ts';
import {isLoose, isNamedCut} from '../cut.ts';
import {type ReadOptions, type Role, type TableLayout, withRole} from '../layout.ts';
import type {Doubt} from '../refusal.ts';
import {areAllAnswers, guessColumns, profilesOf} from './columns.ts';
import {guessHeader, headsLists, isSureHeader} from './header.ts';
import {isCapitalised, isWordLike, type Line, most, share, unmarkedIn} from './looks.ts';
import {isUnlike, markRows} from './rows.ts';

/** What is settled for a whole block, before the tables in it are looked at. */
export type Cutting = Pick<TableLayout, 'separator' | 'pairing' | 'names'>;
type Guessed = Pick<TableLayout, 'header' | 'names' | 'columns'> & {readonly doubts: Doubt[]};
type AboutLine = 'header' | 'mayBeHeader' | 'heading' | 'oddRow' | 'keptWhole' | 'someCut' | 'clueBelow';

const about = (kind: AboutLine, line: Line | false | undefined): Doubt[] =>
  line ? [[kind, line.line, excerpt(line.start)]] : [];
const areNames = (line: Line): boolean =>
  filledCells(line).every((cell) => isCapitalised(cell) && isWordLike(cell));

/** Doubts about rows that are played: the ends of the list, and lines that are cut unlike the rest. */
function doubtsAbout(lines: readonly Line[], hasHeader: boolean, separator: string): Doubt[] {
  const body = unmarkedIn(lines);
  const [sample, first, last] = [sampleOf(body), hasHeader ? undefined : body[0], body.at(-1)];
  const inner = sample.slice(1, -1);
  const isTight =
    inner.length > 0 && inner.every((line, index) => index === 0 || !followsGap(line, inner[index - 1]));
  const isOdd = (line: Line, above?: Line, below?: Line): boolean =>
    isUnlike(line, inner.length > 2 ? inner : sample.filter((other) => other !== line)) ||
    (isTight && !line.marker && !!below && followsGap(below, above));
  const mayBeCut = ({cells}: Line): boolean =>
    cells.length === 1 && /[,;:|=] ?\S| [-–—] /.test(cells[0] ?? '');
  const areJoined = separator === 'none' && most(sample, ({start}) => /\p{L}[-/.] ?\p{L}/u.test(start));
  return [
    ...about('mayBeHeader', first && !isNamedCut(separator) && hasClue(first) && areNames(first) && first),
    ...about('oddRow', first && isOdd(first, first, body[1]) && first),
    ...about('oddRow', last && isOdd(last, lines[lines.indexOf(last) - 1], last) && last),
    ...about('keptWhole', areJoined ? body[0] : separator !== 'cells' && sample.find(mayBeCut)),
    ...about('someCut', isNamedCut(separator) && share(sample, hasClue) < 0.5 && sample.find(hasClue)),
  ];
}

/** A clue may hold a comma without quotes, so the header or the usual row gives a table's width. */
function widthOf(sample: readonly Line[], names: readonly string[], separator: string): number {
  const counts = sample.map(
    ({cells}) => cells.filter((cell) => names.length === 0 || !/^ \S/.test(cell)).length,
  );
  const widths = counts.filter((count) => count > 1).sort((a, b) => a - b);
  const usual = /^[,;]$/.test(separator) ? widths[(widths.length - 1) >> 1] : 2;
  const width =
    isLoose(separator) && (separator === ' ' || widths[0] !== widths.at(-1)) ? usual : widths.at(-1);
  return Math.min(1000, Math.max(1, names.length, width ?? 0));
}

/** Settles the header, the rows and the columns of one table, whose lines are cut already. */
export function guessTable(
  lines: readonly Line[],
  block: Block,
  cutting: Cutting,
  options: ReadOptions,
): Guessed {
  const {separator, pairing} = cutting;
  const {onePerLine, answerColumn, clueColumn} = options;
  const isPlain = block.kind === 'records' || pairing === 'labels' || onePerLine;
  const hasLists = /^(?:list|numbers)$/.test(separator);
  const isTyped = isNamedCut(separator) && separator !== 'gaps';
  const mayHaveHeader = options.header ?? (onePerLine ? block.kind === 'cells' : !isPlain && !hasLists);
  let header = mayHaveHeader ? guessHeader(sampleOf(unmarkedIn(lines)), options.header) : undefined;
  // A dictionary may well begin by defining "word".
  const isWord = separator === 'dictionary' ? !/^word\s+pos/i.test(header?.start ?? '') : onePerLine;
  if (header && isWord && !options.header && (separator === 'dictionary' || !isSureHeader(header)))
    header = undefined;
  for (const line of header ? unmarkedIn(lines) : []) {
    if (line.start === header?.start) line.mark = 'header';
    else if (line.line < (header?.line ?? 0)) line.mark = hasClue(line) ? 'title' : 'heading';
  }
  const [heading] = isPlain ? [] : markRows(lines, separator);
  const sample = sampleOf(unmarkedIn(lines));
  const isFree = !answerColumn && clueColumn === undefined && block.kind !== 'records' && pairing === 'none';
  const isPairSign = options.separator && !/^[,;\t|]$/.test(separator) && sample.length > 1;
  const isGrid = isFree && !isTyped && !isPairSign && (onePerLine ? !header : areAllAnswers(sample, header));
  // Over lists side by side in a spreadsheet, the first row names them.
  const [first, second] = isGrid && !header && mayHaveHeader && !isPlain ? sample : [];
  if (first && second && !first.start.includes(', ') && areNames(first))
    [header, first.mark] = [first, 'header'];
  const isNamed =
    header && isCapitalised(header.start) && (header.isBold || !hasClue(header)) && header.cells.some(nameIn);
  const isSure = options.header || isNamed || (header && isSureHeader(header));
  const below = lines.find(({mark}) => mark === 'below');
  const doubts = [
    ...about('header', !isSure && header),
    ...about('heading', heading),
    ...about('clueBelow', below),
  ];
  const names = (block.names ?? header?.cells ?? cutting.names).map((name) => excerpt(name, 60));
  const found = {header: header?.line ?? null, names, doubts};
  if (isGrid || (isFree && (hasLists || (header && headsLists(header))))) {
    if (!onePerLine && !isSure) doubts.push(['allAnswers']);
    const columns = Array<Role>(Math.max(2, widthOf(sample, names, 'cells'))).fill('answer');
    return {...found, columns: separator === 'list' ? columns.with(0, 'subject') : columns};
  }
  const isPaired = pairing !== 'none' || (below && !sample.some(hasClue));
  const width = Math.max(isPaired ? 2 : 1, widthOf(sample, names, separator));
  const profiles = profilesOf(isPaired ? [] : sample.filter(({entry}) => !entry), names, width);
  const guessed =
    block.columns ?? guessColumns(profiles, isTyped || block.kind === 'records', block.keyColumn);
  let columns = answerColumn ? withRole(guessed, answerColumn - 1, 'answer') : guessed;
  if (clueColumn !== undefined) columns = withRole(columns, clueColumn - 1, 'clue');
  for (const {index, isText, label, words} of block.columns || clueColumn !== undefined ? [] : profiles) {
    if (isText && columns[index] === 'unused') doubts.push(['unusedColumn', index + 1, label]);
    // With no header, the answers are expected first. Under JSON's keys, phrases may well be their clues.
    const isOdd = block.keyColumn ? words > 2.5 : index > 0 && profiles[0]?.isText && !profiles[0].isPos;
    const isGuessed = !answerColumn && names.length === 0 && columns[index] === 'answer';
    if (isOdd && isGuessed) doubts.push(['answerColumn', index + 1, label]);
  }
  if (!isPlain && !isPaired) doubts.push(...doubtsAbout(lines, !!header, separator));
  return {...found, columns};
}
