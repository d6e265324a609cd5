import {followsGap, hasClue, most, type Row, share, textOf, wordCount} from './rows.ts';
import {isByline, isColumnName, isShouted, isTitleLike, saysTitle} from './titles.ts';
import {isCapitalised} from './vocabulary.ts';

// A title, a note or a footer shows by a look that the words of its list do not have.
// One such look is only a doubt, which is reported. It takes more to leave a line out.

/** A strong look counts as two. */
type Look = {readonly has: (row: Row) => boolean; readonly isStrong?: boolean};

const looks: readonly Look[] = [
  {has: (row) => !hasClue(row)},
  {has: (row) => isCapitalised(textOf(row))},
  {has: (row) => row.bold === true},
  {has: (row) => !row.isItem, isStrong: true},
  // Short words in capitals may be NASA and UFO.
  {has: (row) => isShouted(textOf(row)) && /\p{Lu}{6}/u.test(textOf(row)), isStrong: true},
  {has: (row) => /\p{Ll}/u.test(textOf(row)), isStrong: true},
];
const maxTitles: number = 4;

const isPhrase = (row: Row): boolean => wordCount(textOf(row)) > 1;

/** Counts the looks that some rows all have, and nine words in ten lack. */
function oddnessOf(rows: readonly Row[], words: readonly Row[]): number {
  if (words.length < Math.max(2, rows.length)) return 0;
  const odd = looks.filter(({has}) => rows.every(has) && share(words, has) < 0.1);
  return odd.length + odd.filter(({isStrong}) => isStrong).length;
}

const isDoubleSpaced = (rows: readonly Row[]): boolean =>
  most(rows.slice(1), (row, index) => followsGap(row, rows[index]));

function areTitles(
  top: readonly Row[],
  rest: readonly Row[],
  isHeading: (row: Row) => boolean,
  inDocument: boolean,
): boolean {
  const words = rest.filter((row) => !isHeading(row));
  const last = top.at(-1) as Row;
  const oddness = oddnessOf(top, words);
  const isNamed = (row: Row): boolean => isHeading(row) || saysTitle(row);
  const isFrontMatter = (row: Row): boolean =>
    isNamed(row) ||
    (isByline(textOf(row)) && !(row === last && hasClue(row))) ||
    (row === top[0] && isNamed(last) && !hasClue(row) && isPhrase(row) && isCapitalised(textOf(row)));
  if (top.every(isFrontMatter) && !most(words, isNamed) && (top.some(isNamed) || oddness > 0)) return true;
  // A document is expected to have a title.
  if (oddness > (inDocument && isPhrase(last) ? 0 : 1) && (top.length === 1 || rest[0]?.isItem)) return true;
  if (isDoubleSpaced(rest) || !followsGap(rest[0] as Row, last)) return false;
  const arePhrases = words.length > 1 && top.every(isPhrase) && share(words, isPhrase) < 0.3;
  return oddness > 0 || arePhrases || (top.length === 1 && isTitleLike(textOf(last)));
}

/** How many rows at the top of a list with no header are titles. */
export function countTitles(
  sample: readonly Row[],
  isHeading: (row: Row) => boolean,
  inDocument: boolean,
): number {
  for (let size = Math.min(maxTitles, sample.length - 1); size > 0; size--) {
    const top = sample.slice(0, size);
    if (!top.some(({isItem}) => isItem) && areTitles(top, sample.slice(size), isHeading, inDocument))
      return size;
  }
  const [first, second] = sample;
  return first && second && !first.isItem && isColumnName(textOf(first)) ? 1 : 0;
}

/** Whether the first or last row of a list may be a title or footer. `isApart` says that a blank line sets it off. */
export function standsOut(row: Row, isApart: boolean, body: readonly Row[]): boolean {
  // A title and a footer may look alike, so neither is compared with the other.
  const others = body.length > 4 ? body.slice(1, -1) : body.filter(({line}) => line !== row.line);
  if (row.isItem && others[0]?.isItem) return false;
  const hasGaps = others.some((other, index) => index > 0 && followsGap(other, others[index - 1]));
  return (isApart && others.length > 1 && !hasGaps) || (others.length > 2 && oddnessOf([row], others) > 0);
}
