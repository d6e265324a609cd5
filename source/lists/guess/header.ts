import {type Cells, filledCells, hasClue, sampleOf} from '../blocks.ts';
import {meaningOf, nameIn} from '../names.ts';
import {type Line, most, share, type Table, unmarkedIn} from './lines.ts';
import {columnName, description, isCapitalised, isWordLike, saysHeading} from './looks.ts';

/** "Week 1,Week 2" or "Pets:,Fruit:", which head a list in each column. */
export const headsLists = (row: Cells): boolean =>
  hasClue(row) && filledCells(row).every((cell) => /[\d:]$/.test(cell) && saysHeading(cell));

/** A row that could hardly be a word and its clue, as "word,palabra" and "clue,hint" could. */
export function isSureHeader(row: Cells): boolean {
  const cells = row.cells.length < 2 ? [] : filledCells(row);
  const meanings = cells.flatMap((cell) => meaningOf(cell) ?? []);
  const differ = new Set(meanings).size > 1 || meanings[1] === 'language';
  const areNames = meanings.length * 2 >= cells.length && !cells.some((cell) => description.test(cell));
  if (differ && areNames && /answer|language/.test(meanings.join()) && !/ : /.test(cells.join())) return true;
  return /^Word$|^(?:en|es|fr|de)(?:,(?:en|es|fr|de|it|pt|nl|pl|ru))+$/.test(cells.join()) || headsLists(row);
}

/** Ways in which a column's cells may all differ from its name: numbers, links and another script. */
const contents: readonly RegExp[] = [/^\s*\d/, /^https?:/, /[^\P{L}\p{sc=Latin}]/u];
const hasCapitals = ({cells}: Cells): boolean => !cells.some((cell) => /^\s*\p{Ll}/u.test(cell));

/** The first full row is a header if it has a column's name in it, or is unlike the rows below it. */
function isLikelyHeader(row: Line, below: readonly Line[]): boolean {
  const columns = row.cells.map((name, at) => ({name, cells: below.map(({cells}) => cells[at] ?? '')}));
  const named = columns.filter(({name}) => name !== '');
  if (named.some(({name, cells}) => /^\d+\b/.test(name) || !isWordLike(name) || cells.includes(name)))
    return false;
  const standsOut = (kind: RegExp): boolean =>
    named.some(({name, cells}) => !kind.test(name) && share(cells, (cell) => kind.test(cell)) >= 0.8);
  const known = named.flatMap(({name}) => nameIn(name) ?? []).filter(({isExact}) => isExact);
  if ((below[1] && contents.some(standsOut)) || (row.isBold && !below[0]?.isBold)) return true;
  // The first few names of each kind, such as "word" and "clue", are seldom vocabulary.
  if (known.some(({meaning, rank}) => rank < 3 && !/other|vague/.test(meaning))) return true;
  if (known.length * 2 > named.length) return hasCapitals(row) || most(below, hasCapitals);
  const areSmall = below.length > 1 && !most(below, ({start}) => isCapitalised(start));
  return hasCapitals(row) && (areSmall || known.some(({meaning}) => meaning === 'clue'));
}

/** Above a header there are only titles. The user may say that there is one. */
export function guessHeader({lines, layout, options: {header: said, onePerLine}}: Table): Line | undefined {
  const sample = sampleOf(unmarkedIn(lines));
  const [top, second] = sample;
  const isNamed = top && !top.marker && (second || hasClue(top)) && columnName.test(top.start);
  // A dictionary may well begin by defining "word".
  if (layout.separator === 'dictionary' || !sample.some(hasClue)) return said || isNamed ? top : undefined;
  const first = sample.slice(0, 12).find((line) => hasClue(line) && !saysHeading(line.start));
  const sure = sample.slice(0, 12).find(isSureHeader);
  // A phrase book starts every row with "English,Spanish".
  const recurs = top?.cells[0] && second && sample.every(({cells}) => cells[0] === sure?.cells[0]);
  if (sure && !recurs && (sure.line <= (first ?? sure).line || isCapitalised(sure.start))) return sure;
  const at = sample.indexOf(first as Line);
  const below = sample.slice(at + 1).filter(({start}) => at < 3 && !onePerLine && !saysHeading(start));
  return said || (first && below[0] && isLikelyHeader(first, below)) ? first : undefined;
}

/** Cuts rows before each later header that follows a gap. A lone cell above such a header is its table's heading. */
export function splitAtHeaders(lines: Line[]): Line[][] {
  const isHeader = (line: Line): boolean => hasClue(line) && (line.isBold === true || isSureHeader(line));
  const [first, starts] = [lines.slice(0, 12).findIndex(isHeader), [0]];
  for (let at = first + 2; first >= 0 && at < lines.length; at++) {
    const [line, above] = [lines[at] as Line, lines[at - 1] as Line];
    const isTitled = above.followsGap && !hasClue(above);
    if (isTitled || line.followsGap ? isHeader(line) : headsLists(line)) starts.push(at - Number(isTitled));
  }
  return starts.map((start, place) => lines.slice(start, starts[place + 1]));
}
