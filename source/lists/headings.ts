import {filledCells, followsGap, hasClue, most, type Row, type Table, textOf} from './rows.ts';
import {isFormField, isHeadingText, isShouted, isTitleLike, mayHead} from './titles.ts';
import {isCapitalised} from './vocabulary.ts';

export type HeadingTest = (row: Row, before: Row | undefined) => boolean;
/** A look that sets headings off from words. A weak one counts only after a blank line. */
type Style = {readonly has: (row: Row) => boolean; readonly isWeak: boolean};

/** A style marks headings if two or more rows have it, each with words below, and no word has it. */
function headingsIn(sample: readonly Row[], {has, isWeak}: Style): HeadingTest | undefined {
  // Titles may stand above the first heading.
  const start = sample.findIndex((row) => !has(row) && !isTitleLike(textOf(row))) - 1;
  if (start < 0) return undefined;
  const body = sample.slice(start);
  const heads: HeadingTest = (row, before) =>
    has(row) && mayHead(textOf(row)) && (!isWeak || row.line === body[0]?.line || followsGap(row, before));
  const fits = (row: Row, index: number): boolean => {
    const [before, after] = [body[index - 1], body[index + 1]];
    if (!has(row)) return !isWeak || (before !== undefined && has(before)) || !followsGap(row, before);
    return after !== undefined && !has(after) && (heads(row, before) || isHeadingText(textOf(row)));
  };
  const count = body.filter((row) => has(row) && !isHeadingText(textOf(row))).length;
  return count > 1 && count * 2 < body.flatMap(filledCells).length && body.every(fits) ? heads : undefined;
}

/** Finds the headings that only their look sets apart. */
function styledHeadings(sample: readonly Row[]): HeadingTest {
  const isCapital = (row: Row): boolean => isCapitalised(textOf(row));
  const [hasClues, hasItems] = [most(sample, hasClue), most(sample, (row) => row.isItem === true)];
  const styles: Style[] = [
    {has: (row) => row.bold === true, isWeak: false},
    {has: (row) => !row.isItem, isWeak: false},
    // Short words in capitals may be NASA and UFO.
    {
      has: (row) => isShouted(textOf(row)),
      isWeak: !sample.some((row) => /^\P{Ll}*\p{Lu}{6}/u.test(textOf(row))),
    },
    {has: (row) => !hasClue(row), isWeak: true},
    {has: isCapital, isWeak: sample.some((row) => isCapital(row) === hasClue(row))},
  ];
  // Even a single line is a heading if it is in bold among words with clues, or starts a new run of items.
  const standsOut: HeadingTest = (row, before) =>
    (hasClues && row.bold === true && !hasClue(row)) ||
    (hasItems &&
      !row.isItem &&
      mayHead(textOf(row)) &&
      (followsGap(row, before) || isTitleLike(textOf(row))));
  return styles.map((style) => headingsIn(sample, style)).find(Boolean) ?? standsOut;
}

/** Knows a table's headings: by the format's mark, by their look, or by their words. */
export function headingTest({kind}: Table, sample: readonly Row[]): HeadingTest {
  if (kind === 'records') return (row) => row.heading === true;
  const isStyled = styledHeadings(sample);
  // Where a colon starts the clue, "owl:" is a word whose clue was left out.
  const colonCuts = kind === 'lines' && most(sample, (row) => /: ?\S/.test(textOf(row)));
  return (row, before) => {
    const text = textOf(row);
    if (isFormField(text)) return false;
    if (row.heading || isStyled(row, before)) return true;
    return isHeadingText(text) && !(colonCuts && /^\p{Ll}[^:]*:\s*$/u.test(text));
  };
}
