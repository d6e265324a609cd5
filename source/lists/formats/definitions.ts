import {type Context, followsGap, most, nearlyAll, sampleOf, share, wordCount} from '../rows.ts';
import {isAside, isHeadingText, isTitleLike} from '../titles.ts';
import {explains, headingOf, isCapitalised, isClueLike, isPartOfSpeech, isWordLike} from '../vocabulary.ts';
import {depthOf, hasClue, headOf, isDetail, isEntryLike, isTitle, type Line} from './line.ts';

// Lists in which a word's clue stands on the lines below it.

type Starts = (line: Line, before: Line | undefined) => boolean;
/** A line that may start an entry, with the lines below it; or any other line, alone. */
type Group = {
  readonly first: Line;
  readonly isStart: boolean;
  readonly isApart: boolean;
  readonly below: Line[];
};

const pronunciation: RegExp = /^\s*(?:\/.*\/|\[.*\])$/;

const isSetOff = ({heading, marker, bold, text}: Line): boolean =>
  heading !== undefined || marker !== undefined || bold === text;

function groupsOf(lines: readonly Line[], starts: Starts): Group[] {
  const groups: Group[] = [];
  for (const [index, line] of lines.entries()) {
    const isStart = starts(line, lines[index - 1]);
    const open = groups.at(-1);
    if (open?.isStart && !isStart && !isTitle(line)) open.below.push(line);
    else groups.push({first: line, isStart, isApart: followsGap(line, lines[index - 1]), below: []});
  }
  return groups;
}

function mayBeWord(line: Line): boolean {
  const {text, heading} = line;
  const isShort = wordCount(headOf(line)) <= (heading ? 8 : 4);
  return isShort && !hasClue(line) && !isHeadingText(text) && !(heading && isAside(text));
}

/** A word with its definition below it, as against a heading with its words. */
function isDefinition({first, below, isApart}: Group): boolean {
  const [next] = below;
  const word = headOf(first);
  if (next === undefined || !mayBeWord(first) || below.some(({rows}) => rows)) return false;
  if (isDetail(next)) return most(below, (line) => line === next || !isEntryLike(line));
  if (isEntryLike(next) && (hasClue(next) || next.text.split(',').length > 3)) return false;
  // Where nothing sets the word off, a phrase and a longer one below it may be two sayings or two titles.
  if (!isSetOff(first)) {
    const isSentence = isClueLike(next.text) && next.text.endsWith('.') && !/[.!?]$/.test(word);
    const isCard = isApart && !followsGap(next, first) && !isEntryLike(next);
    const isExplained = wordCount(word) === 1 && explains(word, next.text);
    const isGloss = (isCard || isExplained) && !/ \p{Lu}\S*$/u.test(next.text);
    return below.length === 1 && next.marker === undefined && (isSentence || isGloss);
  }
  // A heading is seldom written for one word, and several items below it are more likely a list of sayings.
  if (below.length === 1)
    return next.marker === undefined || first.marker !== undefined || !isEntryLike(next);
  const mayRunOn = next.marker === undefined || !isCapitalised(word);
  return mayRunOn && below.length < 5 && !isEntryLike(next) && below.filter(isEntryLike).length < 2;
}

/** The ways in which a list can set off each word from the lines about it, from the plainest to the least plain. */
function waysToStart(sample: readonly Line[]): Starts[] {
  const top = Math.min(...sample.filter((line) => line.marker !== undefined).map(depthOf));
  const isPlain = (line: Line): boolean => !isTitle(line) && !isSetOff(line);
  return [
    ...[6, 5, 4, 3, 2, 1].map((level) => (line: Line) => line.heading === level),
    (line) => !isTitle(line) && line.marker === undefined && line.bold === line.text,
    (line) => !isTitle(line) && line.marker !== undefined && depthOf(line) === top,
    (line, before) => isPlain(line) && (followsGap(line, before) || isTitle(before as Line)),
    (line) => isPlain(line) && isWordLike(line.text) && !isDetail(line) && !/^\s|,/.test(line.text),
  ];
}

/** Of the lines below a word, the first that explains it is the clue. Examples and the like are left out. */
function withClue({first, below}: Group, {say, log}: Context): Line {
  const roleOf = (line: Line): string | undefined =>
    hasClue(line) ? headingOf(headOf(line))?.role : undefined;
  const unlabelled = (line: Line): string =>
    line.text.replace(roleOf(line) ? /^.*?(?:[:：=]| [-–—]) */ : /^\s*: /, '');
  const pos = below.find((line) => isPartOfSpeech(unlabelled(line)));
  const clue =
    below.find((line) => roleOf(line) === 'clue' && !/^examp|^sent|^syn/i.test(line.text)) ??
    below.find((line) => line !== pos && !pronunciation.test(line.text));
  for (const line of below) {
    if (line === pos || line === clue) log.guess(say.guess.clueBelow, line.line);
    else log.skip(line.line, line.text, say.skip.detail);
  }
  const tag = pos ? `(${unlabelled(pos).replace(/[()]/g, '').trim()}) ` : '';
  const text = first.text.replace(/^\d+[.)] /, '');
  const lastLine = below.at(-1)?.line;
  return {line: first.line, lastLine, marker: '', text, clue: tag + (clue ? unlabelled(clue) : '')};
}

/** Gives each word the clue below it, where most words of the list have one there. */
export function joinDefinitions(lines: readonly Line[], context: Context): readonly Line[] {
  const sample = sampleOf(lines);
  const starts = waysToStart(sample).find((way) => {
    const all = groupsOf(sample, way);
    const words = all
      .filter(({isStart}) => isStart)
      .filter(({first}, index) => index > 0 || !isTitleLike(first.text));
    const others = all.filter(({isStart, first}) => !isStart && !isTitle(first) && isEntryLike(first));
    return words.length > Math.max(1, others.length) && share(words, isDefinition) > 0.6;
  });
  if (starts === undefined) {
    const gaps = sample.map((line, index) => followsGap(line, sample[index - 1]));
    const arePaired = gaps.length > 4 && nearlyAll(gaps, (gap, index) => gap !== gaps[index - 1]);
    if (arePaired) context.log.guess(context.say.guess.pairsPlayed);
    return lines;
  }
  // Now that the list is known to be of this kind, any line or two below a word are about it.
  const isBrief = ({first, below}: Group): boolean =>
    mayBeWord(first) && below.length > 0 && below.length < 3 && !below.some(({rows}) => rows);
  return groupsOf(lines, starts).flatMap((group) =>
    group.isStart && (isDefinition(group) || isBrief(group))
      ? withClue(group, context)
      : [group.first, ...group.below],
  );
}
