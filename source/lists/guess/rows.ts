import {followsGap, hasClue, sampleOf} from '../blocks.ts';
import {isDetail} from './lines.ts';
import {
  isCapitalised,
  isName,
  isRemark,
  type Line,
  most,
  saysHeading,
  saysTitle,
  share,
  unmarkedIn,
} from './looks.ts';

// Which rows of a table are titles, headings and remarks.

type Look = (line: Line, after?: Line) => unknown;

const isItem = ({marker}: Line): boolean => marker !== undefined;
const isUnder = (line: Line, above: Line): boolean => line.depth > above.depth + 1;

/** Ways in which a heading may differ from the words. A weak one needs a blank line beside it. */
const strongLooks: readonly Look[] = [
  (line) => line.isBold,
  (line) => !isItem(line),
  (line, after) => after && isUnder(after, line),
];
const weakLooks: readonly Look[] = [
  ({start}) => /^\P{Ll}*\p{Lu}{3}\P{Ll}*$/u.test(start),
  (line) => !hasClue(line),
  ({start}) => isCapitalised(start),
];

/** Whether a line has a look that nine in ten of the others lack. */
export const isUnlike = (line: Line, others: readonly Line[]): boolean =>
  others.length > 2 &&
  [...strongLooks, ...weakLooks].some((has) => has(line) && share(others, (other) => has(other)) < 0.1);

/** Names with a look that the words below them lack are headings. One alone is only a title. */
function headingsIn(lines: readonly Line[], has: Look): Line[] {
  const isStrong = strongLooks.includes(has);
  const places = lines.flatMap((line, index) => (has(line, lines[index + 1]) ? index : []));
  const found = places.filter((index) => {
    const [line, after] = [lines[index] as Line, lines[index + 1]];
    if (!after || has(after, lines[index + 2]) || !isName(line.start)) return false;
    const isApart = places.length > 1 ? followsGap(line, lines[index - 1]) : followsGap(after, line);
    // Short words in capitals may be NASA and UFO.
    const isPlain =
      /^\p{Lu}{6}/u.test(`${lines[0]?.start}`) || (hasClue(after) && !isCapitalised(after.start));
    return (isCapitalised(line.start) || isItem(line)) && (isStrong || isApart || isPlain);
  });
  const areFew = places.length * 2 <= lines.length + Number(lines.some(hasClue));
  const areAll = isStrong || (found.length === places.length && found[0] === 0);
  return areFew && areAll ? found.map((index) => lines[index] as Line) : [];
}

/** Gives the headings that only their look sets apart. */
export function markRows(lines: readonly Line[], separator: string): Line[] {
  const open = unmarkedIn(lines);
  const sample = sampleOf(open);
  const lastTitle = open
    .slice(0, Math.min(3, open.length - 1))
    .findLastIndex(({start, marker}) => !marker && saysTitle(start));
  // A long line with no clue or bullet, among short words that have one, is no word.
  const areMore =
    most(sample, isItem) || most(sample, (line) => hasClue(line) && !/ .* /.test(line.cells[0] ?? ''));
  let before: Line | undefined;
  for (const [index, line] of open.entries()) {
    const {start} = line;
    const isNested = before && (isItem(before) || hasClue(before)) && isUnder(line, before);
    if (isNested && (isDetail(line) || (before && hasClue(before) && !hasClue(line)))) line.mark = 'detail';
    else if ((!hasClue(line) || start.includes('___')) && !isItem(line) && isRemark(start))
      line.mark = 'prose';
    // Where a colon starts the clue, "owl:" is a word whose clue was left out.
    else if (saysHeading(start) && (separator !== 'colon' || isCapitalised(start))) line.mark = 'heading';
    else if (index <= lastTitle && (index === lastTitle || isCapitalised(start))) line.mark = 'title';
    else if (areMore && line.cells.length === 1 && !isItem(line) && /(?: \S+){4}/.test(start))
      line.mark = 'prose';
    else [line.mark, before] = [line.fault, line];
  }
  const rest = unmarkedIn(open);
  const isSpaced = most(sample.slice(1), (line, index) => followsGap(line, sample[index]));
  const look = [...strongLooks, ...(isSpaced ? [] : weakLooks)].find(
    (has) => headingsIn(sampleOf(rest), has)[0],
  );
  const headings = look ? headingsIn(rest, look) : [];
  for (const line of headings) line.mark = 'heading';
  return headings;
}
