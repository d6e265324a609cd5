import {type Cells, filledCells, followsGap, hasClue} from '../blocks.ts';
import {meaningOf, nameIn} from '../column-names.ts';
import {
  columnName,
  description,
  isCapitalised,
  isWordLike,
  type Line,
  most,
  saysHeading,
  share,
} from './looks.ts';

/** "Week 1,Week 2" or "Pets:,Fruit:", which head a list in each column. */
export const headsLists = (row: Cells): boolean =>
  row.cells.every((cell) => !cell.trim() || (/[\d:] *$/.test(cell) && saysHeading(cell.trim()))) &&
  hasClue(row);

/** A row that could hardly be a word and its clue, as "word,palabra" and "clue,hint" could. */
export function isSureHeader(row: Cells): boolean {
  const cells = row.cells.length < 2 ? [] : filledCells(row);
  const meanings = cells.flatMap((cell) => meaningOf(cell) ?? []);
  const differ = new Set(meanings).size > 1 || meanings[1] === 'language';
  const areNames =
    meanings.length * 2 >= cells.length && !cells.some((cell) => description.test(cell) || / : /.test(cell));
  return (
    (differ && areNames && /answer|language/.test(meanings.join())) ||
    cells.join() === 'Word' ||
    headsLists(row)
  );
}

/** Ways in which a column's cells may all differ from its name: numbers, links and another script. */
const contents: readonly RegExp[] = [/^\s*\d/, /^https?:/, /[^\P{L}\p{sc=Latin}]/u];

/** The first full row is a header if it has a column's name in it, or is unlike the rows below it. */
function isLikelyHeader(row: Line, below: readonly Line[]): boolean {
  const isBelow = (column: number, test: (cell: string) => boolean): number =>
    share(below, ({cells}) => test(cells[column] ?? ''));
  const isData = (cell: string, column: number): boolean =>
    /^\d+\b/.test(cell) ||
    !isWordLike(cell) ||
    (cell !== '' && isBelow(column, (other) => other === cell) > 0);
  const standsOut = (cell: string, column: number): boolean =>
    contents.some(
      (kind) => cell !== '' && !kind.test(cell) && isBelow(column, (other) => kind.test(other)) >= 0.8,
    );
  const known = row.cells.flatMap((cell) => nameIn(cell) ?? []).filter(({isExact}) => isExact);
  const hasCapitals = (line: Cells): boolean => filledCells(line).every((cell) => !/^\p{Ll}/u.test(cell));
  if (row.cells.some(isData)) return false;
  if ((below.length > 1 && row.cells.some(standsOut)) || (row.isBold && !most(below, ({isBold}) => isBold)))
    return true;
  // The first few names of each kind, such as "word" and "clue", are seldom vocabulary.
  if (known.some(({meaning, rank}) => rank < 3 && !/other|vague/.test(meaning))) return true;
  if (known.length * 2 > filledCells(row).length) return hasCapitals(row) || most(below, hasCapitals);
  const areSmall = below.length > 1 && !most(below, ({start}) => isCapitalised(start));
  return hasCapitals(row) && (areSmall || known.some(({meaning}) => meaning === 'clue'));
}

/** Above a header there are only titles. `said` is the user's word that there is one. */
export function guessHeader(sample: readonly Line[], said: boolean | undefined): Line | undefined {
  const [top, second] = sample;
  const isNamed = top && second && !top.marker && columnName.test(top.start);
  if (!sample.some(hasClue)) return said || isNamed ? top : undefined;
  const full = sample.slice(0, 12).filter((line) => hasClue(line) && !saysHeading(line.start));
  const sure = sample.slice(0, 12).find(isSureHeader);
  const isOnTop = sure && (full.indexOf(sure) <= 0 || isCapitalised(sure.start));
  // A phrase book starts every row with "English,Spanish".
  if (
    isOnTop &&
    share(sample, (line) => line.cells[0] === sure.cells[0] && line.start !== sure.start && line.cells[0]) <
      0.5
  )
    return sure;
  const index = sample.indexOf(full[0] as Line);
  const below = sample.slice(index + 1).filter(({start}) => !saysHeading(start));
  return said || (full[0] && index < 3 && below[0] && isLikelyHeader(full[0], below)) ? full[0] : undefined;
}

/** Cuts rows before each later header that follows a gap. A lone cell above such a header is its table's heading. */
export function splitAtHeaders(lines: Line[]): Line[][] {
  const isHeader = (line: Line): boolean => hasClue(line) && (line.isBold === true || isSureHeader(line));
  const first = lines.slice(0, 12).findIndex(isHeader);
  if (first < 0) return [lines];
  const starts = lines.flatMap((line, index) => {
    if (index <= first + 1) return index === 0 ? 0 : [];
    const above = lines[index - 1] as Line;
    const isTitled = followsGap(above, lines[index - 2]) && !hasClue(above);
    const startsTable = ((isTitled || followsGap(line, above)) && isHeader(line)) || headsLists(line);
    return startsTable ? index - Number(isTitled) : [];
  });
  return starts.map((start, place) => lines.slice(start, starts[place + 1]));
}
