import {followsGap, hasClue, sampleOf} from '../blocks.ts';
import {meaningOf} from '../column-names.ts';
import {labelled} from '../cut.ts';
import {isPartOfSpeech} from '../parts-of-speech.ts';
import {
  isAside,
  isCapitalised,
  isDescription,
  isName,
  isRemark,
  isWordLike,
  type Line,
  most,
  saysHeading,
  saysTitle,
  share,
  unmarkedIn,
  wordCount,
} from './looks.ts';

// Which rows are not entries of their own: prose, clues on a line below, titles and headings.

const isItem = ({marker}: Line): boolean => marker !== undefined;
const depthOf = (line: Line): number =>
  line.depth ?? (line.marker || line.text || line.cells[0] || '').search(/\S|$/);
const headOf = ({start, boldStart}: Line): string =>
  (boldStart ?? start).split(/\t|\s[-–—=]+\s|[:：—|,]|\s[([]/, 1)[0] ?? '';
/** "Example: …" or "noun - …", which say more about a word that stands above. */
const isDetail = (line: Line): boolean =>
  isPartOfSpeech(headOf(line)) || meaningOf(labelled(line.start)[0]) === 'clue';
const isSentence = (line: Line): boolean => wordCount(headOf(line)) > 5 || /\s.*[.!]$/.test(headOf(line));

/** A document keeps its words in one form: tables, lists, code or paragraphs. The rest is prose, unless it has clues. */
export function markProse(
  blocks: ReadonlyArray<{readonly lines: readonly Line[]; readonly isText: boolean}>,
): void {
  const formOf = (line: Line): string =>
    line.isCode ? 'code' : isItem(line) || line.heading ? 'item' : 'paragraph';
  const all = blocks.flatMap(({lines, isText}) =>
    lines.map((line) => ({line, form: isText ? formOf(line) : 'table'})),
  );
  let isAbout = false;
  for (const [index, {line}] of all.entries()) {
    if (line.heading) isAbout = index > 0 && isAside(line.start);
    if (isAbout && !line.heading) line.mark = 'aside';
  }
  const open = all.filter(({line}) => !line.mark);
  const sizeOf = (form: string): number =>
    open.filter((each) => each.form === form && !isSentence(each.line)).length;
  const [main] = ['table', 'item', 'paragraph', 'code'].sort((a, b) => sizeOf(b) - sizeOf(a));
  const areWords = !most(open, ({line}) => isSentence(line));
  for (const [index, {line, form}] of open.entries()) {
    const isWord =
      form === 'table' ||
      (form !== 'code' && !isSentence(line) && headOf(line) !== line.start) ||
      (form === 'item' && (main === 'paragraph' || (isWordLike(line.start) && !isCapitalised(line.start))));
    const opensList =
      form === 'paragraph' &&
      open[index + 1]?.form === main &&
      isName(line.start) &&
      isCapitalised(line.start);
    if (form === main ? form === 'paragraph' && areWords && isSentence(line) : !isWord)
      line.mark = opensList && form !== main ? 'heading' : 'prose';
  }
}

/** The labels of "Q: What purrs?" then "A: cat", in order, if nearly every line has one. */
export function guessLabels(lines: readonly Line[]): string[] | undefined {
  const labels = sampleOf(lines).flatMap(({start}) =>
    saysHeading(start) || saysTitle(start) ? [] : labelled(start)[0],
  );
  const names = [...new Set(labels)].filter(
    (name) => name && share(labels, (label) => label === name) >= 0.1,
  );
  const meanings = names.map(meaningOf);
  const fits =
    meanings.includes('answer') &&
    meanings.includes('clue') &&
    (labels.length === 2 || names.length * 2 <= labels.length);
  return fits && share(labels, (label) => names.includes(label)) >= 0.8 ? names : undefined;
}

/** Where most words are set off in one way, each with an explanation below it, that is their clue. */
export function markDefinitions(lines: readonly Line[]): void {
  const ways: Array<(line: Line, before?: Line) => unknown> = [
    ...[6, 5, 4, 3, 2, 1].map((level) => (line: Line) => line.heading === level),
    (line) => line.isBold && !isItem(line),
    (line) => isItem(line) && depthOf(line) === 0,
    (line, before) => !line.heading && followsGap(line, before),
    (line) => !line.heading && wordCount(line.start) === 1,
  ];
  const groupsOf = (some: readonly Line[], starts: (typeof ways)[number]): Line[][] => {
    const places = some.flatMap((line, index) =>
      starts(line, some[index - 1]) || line.heading ? index : [],
    );
    return places
      .map((place, index) => some.slice(place, places[index + 1]))
      .filter(([word], index) => word && starts(word, some[(places[index] ?? 0) - 1]));
  };
  const isDefined = ([word, next, ...rest]: Line[]): boolean => {
    if (!word || !next || !isName(word.start) || saysHeading(word.start) || isAside(word.start)) return false;
    const isAlone =
      rest.every(isDetail) && !(isItem(next) && !isItem(word)) && !/^[^,]*,[^,]*,[^,]*,/.test(next.start);
    const explains =
      isDescription(next.start) || (wordCount(headOf(next)) > 3 && !/ \p{Lu}\S*$/u.test(next.start));
    return (
      isDetail(next) || (isAlone && (explains || (word.heading !== undefined && headOf(next) === next.start)))
    );
  };
  const starts = ways.find((way) => {
    const groups = groupsOf(sampleOf(lines), way);
    return (
      groups.length > 1 && groups.flat().length * 2 > sampleOf(lines).length && share(groups, isDefined) > 0.6
    );
  });
  for (const [word, ...below] of starts ? groupsOf(lines, starts) : []) {
    if (!word || below.length === 0 || saysHeading(word.start) || isAside(word.start)) continue;
    const clue = below.find(({start}) => !isPartOfSpeech(start) && !/^[/[].*[/\]]$/.test(start));
    word.mark = undefined;
    for (const line of below) line.mark = line === clue ? 'below' : 'detail';
  }
}

/** Quizlet writes a definition of several lines as it is. If one line with no tab plainly goes on, all are taken to. */
export function markLongClues(lines: readonly Line[]): void {
  const first = lines.findIndex(({start}) => start.includes('\t'));
  const loose = lines.slice(first + 1).filter(({start}) => !start.includes('\t') && !saysHeading(start));
  const goesOn = (line: Line): boolean =>
    (isItem(line) && !lines[first]?.marker) || /^(?:\(|(?:that|which|who|and|or|with|of) )/.test(line.start);
  if (loose.some(goesOn)) for (const line of loose) line.mark = 'below';
}

type Look = (line: Line, after?: Line) => unknown;

/** Ways in which a heading may differ from the words. The last three need a blank line to help them. */
const looks: readonly Look[] = [
  (line) => line.isBold,
  (line) => !isItem(line),
  (line, after) => after && depthOf(after) > depthOf(line) + 1,
  // Short words in capitals may be NASA and UFO.
  ({start}) => /^\P{Ll}*\p{Lu}{3}\P{Ll}*$/u.test(start),
  (line) => !hasClue(line),
  ({start}) => isCapitalised(start),
  ({start}) => wordCount(start) > 1,
];

/** The look, if any, in which a line differs from nine in ten of the others. */
export const isUnlike = (line: Line, others: readonly Line[]): boolean =>
  others.length > 2 &&
  looks.slice(0, -1).some((has) => has(line) && share(others, (other) => has(other)) < 0.1);

/** Names that all have a look which no word has, the first of them at the top, are headings. One alone is a title. */
function headingsIn(lines: readonly Line[]): Line[] {
  const isHeading = (line: Line): boolean =>
    isName(line.start) && (isCapitalised(line.start) || isItem(line));
  for (const [place, has] of looks.entries()) {
    const at = lines.flatMap((line, index) => (has(line, lines[index + 1]) ? index : []));
    const heads = (index: number): boolean => {
      const [line, after] = [lines[index] as Line, lines[index + 1]];
      const isApart =
        at.length > 1 ? followsGap(line, lines[index - 1]) && place < 6 : after && followsGap(after, line);
      const isSetOff =
        place < 3 ||
        isApart ||
        (place === 3 && lines[0] && /\p{Lu}{5}/u.test(lines[0].start)) ||
        (place === 4 && !most(lines, ({start}) => isCapitalised(start)));
      return after !== undefined && !has(after, lines[index + 2]) && isHeading(line) && isSetOff === true;
    };
    const isSpaced =
      place > 3 && most(sampleOf(lines), (line, index) => index > 0 && followsGap(line, lines[index - 1]));
    const found =
      at.length * 2 > lines.length + Number(lines.some(hasClue)) || isSpaced ? [] : at.filter(heads);
    if (found.length > 0 && (place < 3 || (found.length === at.length && at[0] === 0)))
      return found.map((index) => lines[index] as Line);
  }
  return [];
}

/** Marks a table's titles, headings and remarks, and gives the headings that only their look sets apart. */
export function markRows(lines: readonly Line[], separator: string): Line[] {
  let before: Line | undefined;
  for (const line of unmarkedIn(lines)) {
    // Where a colon starts the clue, "owl:" is a word whose clue was left out.
    const isWord = separator === 'colon' && !isCapitalised(line.start);
    const isNested = before && isItem(before) && depthOf(line) > depthOf(before) + 1;
    if (isRemark(line.start) && !(isItem(line) && hasClue(line) && !isNested)) line.mark = 'prose';
    else if (saysHeading(line.start) && !isWord) line.mark = 'heading';
    else if (!before && saysTitle(line.start) && !isItem(line) && lines.length > 1) line.mark = 'title';
    else if (before && isNested && (isDetail(line) || (hasClue(before) && !hasClue(line))))
      line.mark = 'detail';
    else [line.mark, before] = [line.fault, line];
  }
  const headings = headingsIn(unmarkedIn(lines));
  for (const line of headings) line.mark = 'heading';
  // A long line with no clue or bullet, among short words that have one, is no word.
  const sample = sampleOf(unmarkedIn(lines));
  const [haveClues, areItems] = [
    most(sample, (line) => hasClue(line) && wordCount(headOf(line)) < 3),
    most(sample, isItem),
  ];
  for (const line of haveClues || areItems ? unmarkedIn(lines) : [])
    if (line.cells.length === 1 && wordCount(line.start) > 4 && !isItem(line)) line.mark = 'prose';
  return headings;
}
