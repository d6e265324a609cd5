import {filledCells, followsGap, hasClue, type Row} from '../blocks.ts';
import {meaningOf, nameIn, namesAnswers} from '../column-names.ts';
import {isPartOfSpeech} from '../parts-of-speech.ts';
import {isCapitalised, isDescription, type Line, most, saysHeading, share, wordCount} from './looks.ts';

/** "Week 1,Week 2" or "Pets:,Fruit:", which head a list in each column. */
export const headsLists = (row: Row): boolean =>
  hasClue(row) && filledCells(row).every((cell) => /[\d:]$/.test(cell) && saysHeading(cell));

/** A row that could hardly be a word and its clue, as "word,palabra" and "clue,hint" could. */
export function isSureHeader(row: Row): boolean {
  const cells =
    row.cells.length > 100
      ? []
      : filledCells(row).filter((cell) => !isPartOfSpeech(cell) || isCapitalised(cell));
  const meanings = cells.flatMap((cell) => meaningOf(cell) ?? []);
  const differ = new Set(meanings).size > 1 || /^language,language/.test(meanings.join());
  const namesColumns =
    differ && /answer|language/.test(meanings.join()) && meanings.length * 2 >= cells.length;
  return (
    (namesColumns && !cells.some(isDescription)) ||
    (row.cells.length > 1 && cells.join() === 'Word') ||
    headsLists(row)
  );
}

/** Ways in which a column's cells may all differ from its name: numbers, links and another script. */
const contents: readonly RegExp[] = [/^\s*\d/, /^https?:/, /[^\P{L}\p{sc=Latin}]/u];

/** The first full row is a header if it has a column's name in it, or is unlike the rows below it. */
function isLikelyHeader(row: Line, below: readonly Line[]): boolean {
  const cells = filledCells(row);
  const valuesOf = (column: number): string[] => below.map((other) => other.cells[column] ?? '');
  const isData = (cell: string, column: number): boolean =>
    /^\d+\b/.test(cell) ||
    isDescription(cell) ||
    wordCount(cell) > 3 ||
    (cell !== '' && valuesOf(column).includes(cell));
  if (row.cells.some(isData)) return false;
  const standsOut = (cell: string, column: number): boolean =>
    /\p{L}/u.test(cell) &&
    contents.some((kind) => !kind.test(cell) && share(valuesOf(column), (value) => kind.test(value)) >= 0.8);
  const known = cells.flatMap((cell) => nameIn(cell) ?? []).filter(({isExact}) => isExact);
  const areCapitals = (line: Row): boolean => filledCells(line).every((cell) => !/^\p{Ll}/u.test(cell));
  return (
    (below.length > 1 && row.cells.some(standsOut)) ||
    (row.isBold === true && !most(below, ({isBold}) => isBold)) ||
    // The first few names of each kind, such as "word" and "clue", are seldom vocabulary.
    known.some(
      ({meaning, rank}) =>
        (rank < 3 && !/other|vague/.test(meaning)) || (meaning === 'clue' && areCapitals(row)),
    ) ||
    (known.length === cells.length && (areCapitals(row) || most(below, areCapitals))) ||
    (areCapitals(row) &&
      below.length > 1 &&
      share(below, areCapitals) < 0.1 &&
      !most(below, ({start}) => isCapitalised(start)))
  );
}

/** Above a header there are only titles. `said` is the user's word on whether there is one. */
export function guessHeader(sample: readonly Line[], said: boolean | undefined): Line | undefined {
  const [top, head] = [sample[0], sample.slice(0, 12)];
  if (said === false) return undefined;
  if (!sample.some(hasClue))
    return said ||
      (sample[1] && /^\S+$/.test(top?.start ?? '') && namesAnswers(top?.start ?? '') && !top?.marker)
      ? top
      : undefined;
  const full = head.filter((line) => hasClue(line) && !saysHeading(line.start));
  const sure = head.find(isSureHeader);
  if (
    sure &&
    (full.indexOf(sure) <= 0 || isCapitalised(sure.start) || followsGap(sure, head[head.indexOf(sure) - 1]))
  )
    return sure;
  const index = sample.indexOf(full[0] as Line);
  const below = sample.slice(index + 1).filter(({start}) => !saysHeading(start));
  return said || (full[0] && index < 3 && below.length > 0 && isLikelyHeader(full[0], below))
    ? full[0]
    : undefined;
}

/** Cuts rows before each later header that follows a gap. A lone cell above such a header is its table's heading. */
export function splitAtHeaders(lines: readonly Line[]): Line[][] {
  const isHeader = (line: Line): boolean => hasClue(line) && (line.isBold === true || isSureHeader(line));
  const first = lines.slice(0, 12).findIndex(isHeader);
  const starts = lines.flatMap((line, index) => {
    const above = lines[index - 1] as Line;
    if (first < 0 || index <= first + 1) return index === 0 ? 0 : [];
    const isTitled = followsGap(above, lines[index - 2]) && !hasClue(above);
    return ((isTitled || followsGap(line, above)) && isHeader(line)) || headsLists(line)
      ? index - Number(isTitled)
      : [];
  });
  return starts.map((start, place) => lines.slice(start, starts[place + 1]));
}
