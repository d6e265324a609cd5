import {filledCells, followsGap, hasClue, type Row, sampleOf} from '../blocks.ts';
import type {Mark} from '../layout.ts';
import {
  isCapitalised,
  isDetail,
  isEntryLike,
  isFormField,
  isRemark,
  isWordLike,
  mayHead,
  most,
  nearlyAll,
  saysHeading,
  saysTitle,
  share,
  startOf,
  wordCount,
} from './looks.ts';
import {depthOf} from './pairing.ts';

// Which rows of a table are not entries: headings, titles and remarks.

type Look = (row: Row, after?: Row) => boolean;

const isItem: Look = ({marker}) => marker !== undefined;
const isShouted: Look = (row) => /^\P{Ll}*\p{Lu}{2}\P{Ll}*$/u.test(startOf(row));
const isCapital: Look = (row) => isCapitalised(startOf(row));

/** Ways in which a heading or title may differ from the words. A strong one needs no blank line to help it. */
function looksIn(sample: readonly Row[]): Array<[has: Look, isStrong: boolean]> {
  return [
    [(row) => row.isBold === true, true],
    [(row) => !isItem(row), true],
    // Short words in capitals may be NASA and UFO.
    [isShouted, sample.some((row) => isShouted(row) && /\p{Lu}{6}/u.test(startOf(row)))],
    [(row, after) => after !== undefined && depthOf(after) > depthOf(row), true],
    [(row) => !hasClue(row), false],
    [isCapital, sample.every((row) => isCapital(row) !== hasClue(row))],
  ];
}

/** A look marks headings if two or more rows have it, each with words below, and no word has it. */
export function headingLook(rows: readonly Row[]): (index: number) => boolean {
  const sample = sampleOf(rows);
  const tests = looksIn(sample).map(([has, isStrong]) => {
    const at = (index: number): boolean => index < rows.length && has(rows[index] as Row, rows[index + 1]);
    const isApart = (index: number): boolean => followsGap(rows[index] as Row, rows[index - 1]);
    const isName = (row: Row): boolean =>
      mayHead(startOf(row)) || (isItem(row) && !hasClue(row) && isWordLike(startOf(row)));
    // Titles may stand above the first heading.
    const start = sample.findIndex((row, index) => !at(index) && !saysTitle(startOf(row))) - 1;
    const heads = (index: number): boolean =>
      index >= start &&
      at(index) &&
      isName(rows[index] as Row) &&
      (isStrong || index === start || isApart(index));
    const fits = (row: Row, index: number): boolean => {
      if (index < start) return true;
      if (!at(index)) return isStrong || at(index - 1) || !isApart(index);
      return index + 1 < rows.length && !at(index + 1) && (heads(index) || saysHeading(startOf(row)));
    };
    const count = start < 0 ? 0 : sample.filter((_, index) => heads(index)).length;
    return count > 1 && count * 2 < sample.flatMap(filledCells).length && sample.every(fits)
      ? heads
      : undefined;
  });
  const [hasClues, hasItems] = [most(sample, hasClue), most(sample, (row) => isItem(row))];
  // Even a single line is a heading if it is in bold among words with clues, or starts a new run of items.
  const standsOut = (index: number, row: Row = rows[index] as Row): boolean =>
    (hasClues && row.isBold === true && !hasClue(row)) ||
    (hasItems &&
      !isItem(row) &&
      mayHead(startOf(row)) &&
      (followsGap(row, rows[index - 1]) || saysTitle(startOf(row))));
  return tests.find(Boolean) ?? standsOut;
}

/** How a row at either end differs from nine in ten of the others: in a strong way, a weak one, or not at all. */
export function difference(row: Row, others: readonly Row[]): 'strong' | 'weak' | undefined {
  if (others.length < 2 || isItem(row)) return undefined;
  const odd = looksIn([row, ...others]).filter(
    ([has]) => has(row) && share(others, (other) => has(other)) < 0.1,
  );
  return odd.length > 1 || odd.some(([has, isStrong]) => isStrong && has !== isCapital)
    ? 'strong'
    : odd[0] && 'weak';
}

/** Marks the titles above a list with no header. They say so, or plainly differ from the words, or stand apart. */
export function titlesIn(sample: readonly Row[]): Mark[] {
  const isSpaced = most(sample.slice(1), (row, index) => followsGap(row, sample[index]));
  const isPhrase = (row: Row): boolean => wordCount(startOf(row)) > 1;
  const isNamed = (row: Row): boolean =>
    saysTitle(startOf(row)) && (!hasClue(row) || startOf(row).includes(': '));
  for (let size = Math.min(4, sample.length - 1); size > 0; size--) {
    const [top, rest] = [sample.slice(0, size), sample.slice(size)];
    const last = top.at(-1) as Row;
    const isApart = !isSpaced && followsGap(rest[0] as Row, last);
    const isTitle = (row: Row): boolean => {
      const differs = difference(row, rest);
      if (isNamed(row) || differs === 'strong') return !isItem(row);
      if (isPhrase(row) && isCapital(row) && share(rest, isPhrase) < 0.3 && !hasClue(row))
        return isApart || (row !== last && isNamed(last));
      return isApart && differs === 'weak' && isCapital(row);
    };
    if (top.every(isTitle) && !most(rest, isNamed))
      return top.map((row) => (isNamed(row) ? 'title' : 'likeTitle'));
  }
  return [];
}

/** Makes the test for a row that is a remark among the words. */
export function remarkTest(sample: readonly Row[]): (row: Row, before: Row | undefined) => Mark | undefined {
  const haveClues =
    most(sample, hasClue) &&
    nearlyAll(sample.filter(hasClue), (row) => wordCount(filledCells(row)[0] ?? '') <= 2);
  const areItems = most(sample, (row) => isItem(row));
  return (row, before) => {
    const text = startOf(row);
    if (isFormField(text)) return 'formField';
    const isNested =
      before !== undefined && depthOf(row) > depthOf(before) && (isItem(before) || hasClue(before));
    if (isNested && (isDetail(row) || (!hasClue(row) && (hasClue(before) || !isEntryLike(row)))))
      return 'detail';
    if (hasClue(row)) return undefined;
    if (isRemark(text) || (areItems && !isItem(row) && !isWordLike(text))) return 'prose';
    const isStray = /[\t;|]|,\S| - |^\p{Lu}$/u.test(text) || wordCount(text) > 4;
    return haveClues && row.cells.length === 1 && isStray ? 'noSeparator' : undefined;
  };
}
