import {followsGap, type Row, sampleOf, textOf} from '../blocks.ts';
import {meaningOf} from '../column-names.ts';
import {labelled} from '../cut.ts';
import type {Mark} from '../layout.ts';
import {isPartOfSpeech} from '../parts-of-speech.ts';
import {
  explains,
  goesOn,
  headOf,
  isAside,
  isDescription,
  isDetail,
  isEntryLike,
  isWordLike,
  nearlyAll,
  saysHeading,
  saysTitle,
  share,
  startOf,
  wordCount,
} from './looks.ts';

// Lists in which one entry takes several lines.

export type Marks = Record<number, Mark>;

const isHeading = (row: Row): boolean => row.heading !== undefined || saysHeading(startOf(row));

/** An item lies deeper than a plain line with the same indent. */
export const depthOf = ({depth = 0, marker}: Row): number => depth + (marker === undefined ? 0 : 1);

/** The labels of "Q: What purrs?" then "A: cat", in order, if nearly every line has one. */
export function guessLabels(rows: readonly Row[]): string[] | undefined {
  const labels = sampleOf(rows)
    .filter((row) => !isHeading(row))
    .map((row) => labelled(startOf(row))[0])
    .filter((label, index) => label !== '' || index > 0);
  const isCommon = (label: string): boolean =>
    label !== '' && (labels.length === 2 || labels.indexOf(label) !== labels.lastIndexOf(label));
  const names = [...new Set(labels)].filter(isCommon);
  const meanings = names.map(meaningOf);
  const fits = meanings.includes('answer') && meanings.includes('clue');
  return fits && nearlyAll(labels, (label) => names.includes(label)) ? names : undefined;
}

type Starts = (row: Row, before: Row | undefined) => boolean;
type Group = {readonly word: Row; readonly isApart: boolean; readonly below: Row[]};

function groupsOf(rows: readonly Row[], starts: Starts): Group[] {
  const groups: Group[] = [];
  let open: Group | undefined;
  for (const [index, row] of rows.entries()) {
    if (starts(row, rows[index - 1])) {
      open = {word: row, isApart: followsGap(row, rows[index - 1]), below: []};
      groups.push(open);
    } else if (isHeading(row)) open = undefined;
    else open?.below.push(row);
  }
  return groups;
}

const isSetOff = (row: Row): boolean =>
  row.heading !== undefined || row.marker !== undefined || row.isBold === true;

const mayBeWord = (row: Row): boolean =>
  wordCount(headOf(row)) <= (row.heading ? 8 : 4) &&
  !goesOn(row) &&
  !saysHeading(startOf(row)) &&
  !isAside(startOf(row));

/** A word with its definition below it, as against a heading with its words. */
function isDefined({word, below, isApart}: Group): boolean {
  const [next] = below;
  if (next === undefined || !mayBeWord(word)) return false;
  if (isDetail(next)) return true;
  const text = startOf(next);
  if (isEntryLike(next) && (goesOn(next) || text.split(',').length > 3)) return false;
  // A heading is seldom written for one word, and several items below it are more likely a list of sayings.
  if (isSetOff(word) && below.length === 1)
    return next.marker === undefined || !word.heading || !isEntryLike(next);
  if (isSetOff(word)) return below.length < 5 && next.marker === undefined && !isEntryLike(next);
  const isCard = isApart && !followsGap(next, word) && !isEntryLike(next);
  const isGloss =
    (isCard || (wordCount(startOf(word)) === 1 && explains(startOf(word), text))) &&
    !/ \p{Lu}\S*$/u.test(text);
  return (
    below.length === 1 &&
    next.marker === undefined &&
    (isGloss || (isDescription(text) && text.endsWith('.') && !/[.!?]$/.test(startOf(word))))
  );
}

/** Marks the clue below each word, where most words are set off in one way and have one there. */
export function markDefinitions(rows: readonly Row[], marks: Marks): boolean {
  const sample = sampleOf(rows);
  const top = Math.min(...sample.filter(({marker}) => marker !== undefined).map(depthOf));
  const isPlain = (row: Row): boolean => !isHeading(row) && !isSetOff(row);
  const ways: Starts[] = [
    ...[6, 5, 4, 3, 2, 1].map((level) => (row: Row) => row.heading === level),
    (row) => row.isBold === true && row.marker === undefined && !isHeading(row),
    (row) => row.marker !== undefined && depthOf(row) === top,
    (row, before) => isPlain(row) && (followsGap(row, before) || isHeading(before as Row)),
    (row) => isPlain(row) && isWordLike(startOf(row)) && !isDetail(row) && !/^\s|,/.test(textOf(row)),
  ];
  const starts = ways.find((way) => {
    const groups = groupsOf(sample, way).filter(({word}, index) => index > 0 || !saysTitle(startOf(word)));
    const covered = groups.reduce((sum, {below}) => sum + below.length + 1, 0);
    return groups.length > 1 && covered * 2 > sample.length && share(groups, isDefined) > 0.6;
  });
  for (const group of starts ? groupsOf(rows, starts) : []) {
    const {word, below} = group;
    // Now that the list is known to be of this kind, any line or two below a word are about it.
    if (!isDefined(group) && !(mayBeWord(word) && below.length > 0 && below.length < 3)) continue;
    const clue =
      below.find((row) => /^(?:clue|meaning|definition)$/i.test(headOf(row))) ??
      below.find((row) => !isPartOfSpeech(startOf(row)) && !/^[/[].*[/\]]$/.test(startOf(row)));
    delete marks[word.line];
    for (const row of below) marks[row.line] = row === clue ? 'below' : 'detail';
  }
  return starts !== undefined;
}

/**
 * Quizlet writes a definition of several lines as it is, with no quotes. If one line without a tab
 * plainly goes on from the line above, all such lines are taken to.
 */
export function markLongClues(rows: readonly Row[], marks: Marks): boolean {
  const start = rows.findIndex((row) => textOf(row).includes('\t'));
  const loose = rows.filter((row, index) => index > start && !textOf(row).includes('\t') && !isHeading(row));
  const continues = (row: Row): boolean =>
    (row.marker !== undefined && rows[start]?.marker === undefined) ||
    /^(?:\(|\d\. |(?:that|which|who|and|or|with|of) |e\.?[gx]\b)/i.test(startOf(row));
  if (!loose.some(continues)) return false;
  for (const {line} of loose) marks[line] = 'below';
  return true;
}
