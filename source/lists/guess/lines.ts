import {followsGap, sampleOf} from '../blocks.ts';
import {meaningOf} from '../column-names.ts';
import {labelled} from '../cut.ts';
import {isPartOfSpeech} from '../parts-of-speech.ts';
import {aside, description, isName, isRemark, type Line, saysHeading, share, wordCount} from './looks.ts';

// What is judged before lines are cut: which are prose, and which belong to the line above.

/** What comes before the first thing that may be a separator. */
const headOf = ({start, boldStart}: Line): string =>
  (boldStart ?? start).split(/\t|\s[-–—=]+\s|[:：—|,]|\s[([]/, 1)[0] ?? '';
const isSentence = (line: Line): boolean => wordCount(headOf(line)) > 5 || /\s.*\s.*[.!]$/.test(headOf(line));

/** "Example: …" or "noun - …", which say more about a word that stands above. */
export const isDetail = (line: Line): boolean =>
  isPartOfSpeech(headOf(line)) || meaningOf(labelled(line.start)[0]) === 'clue';

/** A document keeps its words in one form: tables, lists, paragraphs or code. The rest is prose, unless it has clues. */
export function markProse(lines: readonly Line[]): void {
  let isAbout = false;
  for (const line of lines) {
    if (line.heading) isAbout = line !== lines[0] && aside.test(line.start);
    else if (isAbout) line.mark = 'aside';
  }
  const open = lines.filter(({mark, heading}) => !mark && !heading);
  const formOf = (line: Line): string =>
    line.cells.length > 1 ? 'table' : line.isCode ? 'code' : line.marker === undefined ? 'paragraph' : 'item';
  const words = open.filter((line) => !isSentence(line)).map(formOf);
  const sizeOf = (form: string): number => share(words, (each) => each === form);
  const [main] = ['table', 'item', 'paragraph', 'code'].sort((a, b) => sizeOf(b) - sizeOf(a));
  // A document is expected to have a title.
  const hasTitle =
    open.every(({start}, index) => /^\p{Lu}/u.test(start) === (index === 0)) && main === 'paragraph';
  if (hasTitle && open[2] && open[0]?.start.includes(' ') && isName(open[0].start)) open[0].mark = 'prose';
  for (const [index, line] of open.entries()) {
    const [form, next] = [formOf(line), open[index + 1]];
    // A sentence is prose among words, but not in a list of sayings.
    const isProse =
      form === 'paragraph' && (isRemark(line.start) || (isSentence(line) && words.length * 2 >= open.length));
    const isWord = form === main || form === 'table' || (form === 'item' && main === 'paragraph');
    if (!isProse && (isWord || (form !== 'code' && !isSentence(line) && headOf(line) !== line.start)))
      continue;
    line.mark =
      form === 'paragraph' && isName(line.start) && !isProse && next && formOf(next) === main
        ? 'heading'
        : 'prose';
  }
}

/** The labels of "Q: What purrs?" then "A: cat", in order, if nearly every line has one. */
export function guessLabels(lines: readonly Line[]): string[] | undefined {
  const labels = sampleOf(lines).flatMap(({start}) => (saysHeading(start) ? [] : labelled(start)[0]));
  const isCommon = (name: string): boolean => share(labels, (label) => label === name) >= 0.1;
  const names = [...new Set(labels)].filter((name) => name && isCommon(name));
  const meanings = names.map(meaningOf);
  const recur = labels.length === 2 || names.length * 2 <= labels.length;
  const fits = recur && meanings.includes('answer') && meanings.includes('clue');
  return fits && share(labels, (label) => names.includes(label)) >= 0.7 ? names : undefined;
}

type SetsOff = (line: Line, before?: Line) => unknown;

const waysToSetOff: readonly SetsOff[] = [
  ...[6, 5, 4, 3, 2, 1].map((level) => (line: Line) => line.heading === level),
  (line) => line.isBold,
  (line) => line.marker !== undefined && !line.depth,
  (line, before) => !line.heading && followsGap(line, before),
  (line) => !line.heading && wordCount(line.start) === 1,
];

/** Each line that is set off, with the lines below it. */
function groupsOf(lines: readonly Line[], setsOff: SetsOff): Line[][] {
  const starts = (index: number): unknown => setsOff(lines[index] as Line, lines[index - 1]);
  const places = lines.flatMap((line, index) => (starts(index) || line.heading ? index : []));
  const groups = places.flatMap((place, index) =>
    starts(place) ? [lines.slice(place, places[index + 1])] : [],
  );
  return groups.filter(([word]) => word && !saysHeading(word.start) && !aside.test(word.start));
}

/** A word with its definition below it, as against a heading with its words. */
function isDefined([word, next, ...rest]: readonly Line[]): boolean {
  if (!word || !next || !isName(word.start)) return false;
  const isAlone = rest.every(isDetail) && (next.marker === undefined || word.marker !== undefined);
  const explains =
    description.test(next.start) || (wordCount(headOf(next)) > 3 && !/ \p{Lu}\S*$/u.test(next.start));
  return isDetail(next) || (isAlone && (explains || (!!word.heading && next.start.split(',').length < 3)));
}

/** Where most words are set off in one way, each with an explanation below it, that is their clue. */
export function markDefinitions(lines: readonly Line[]): void {
  const sample = sampleOf(lines);
  const setsOff = waysToSetOff.find((way) => {
    const groups = groupsOf(sample, way);
    return groups.length > 1 && groups.flat().length * 2 > sample.length && share(groups, isDefined) > 0.6;
  });
  for (const [word, ...below] of setsOff ? groupsOf(lines, setsOff) : []) {
    const clue = below.find(({start}) => !isPartOfSpeech(start) && !/^[/[].*[/\]]$/.test(start));
    if (word && clue) word.mark = undefined;
    for (const line of below) line.mark = line === clue ? 'below' : 'detail';
  }
}

/** Quizlet writes a definition of several lines as it is. If a line with no tab plainly goes on, all are taken to. */
export function markLongClues(lines: readonly Line[]): void {
  const first = lines.findIndex(({start}) => start.includes('\t'));
  const loose = lines.slice(first + 1).filter(({start}) => !start.includes('\t') && !saysHeading(start));
  const goesOn = ({start, marker}: Line): unknown =>
    (marker && !lines[first]?.marker) || /^(?:\(|(?:that|which|who|and|or|with|of) )/.test(start);
  if (loose.some(goesOn)) for (const line of loose) line.mark = 'below';
}
