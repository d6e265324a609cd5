import {type Context, followsGap, most, nearlyAll, sampleOf, wordCount} from '../rows.ts';
import {isAside, isFormField, isHeadingText, isTitleLike, mayHead} from '../titles.ts';
import {explains, headingOf, isCapitalised, isClueLike, isPartOfSpeech, isWordLike} from '../vocabulary.ts';
import {asHeading, hasClue, headOf, isDetail, isEntryLike, type Line} from './line.ts';

// Lines that belong to the line above them: a word's clue, or the words of a heading in a nested list.

type Starts = (line: Line, before: Line | undefined) => boolean;
type Group = {readonly first: Line; readonly below: Line[]};

const depthOf = (line: Line): number => (line.depth ?? 0) + (line.marker === undefined ? 0 : 1);
const isTitle = (line: Line): boolean => line.heading !== undefined || isHeadingText(line.text);

const isSetOff = ({heading, marker, bold, text}: Line): boolean =>
  heading !== undefined || marker !== undefined || bold === text;

function groupsOf(lines: readonly Line[], starts: Starts): Group[] {
  const groups: Group[] = [];
  let open: Group | undefined;
  for (const [index, line] of lines.entries()) {
    const isFirst = starts(line, lines[index - 1]);
    if (open && !isFirst && !isTitle(line)) open.below.push(line);
    else groups.push({first: line, below: []});
    if (isFirst || isTitle(line)) open = isFirst ? groups.at(-1) : undefined;
  }
  return groups;
}

function mayBeWord(line: Line): boolean {
  const {text, heading} = line;
  const isShort = wordCount(headOf(line)) <= (heading ? 8 : 4);
  return isShort && !hasClue(line) && !isHeadingText(text) && !(heading && isAside(text));
}

/** A word with its definition below it, as against a heading with its words. */
function isDefinition({first, below}: Group): boolean {
  const [next] = below;
  const word = headOf(first);
  if (next === undefined || !mayBeWord(first) || below.some(({rows}) => rows)) return false;
  if (isDetail(next)) return most(below, (line) => line === next || !isEntryLike(line));
  if (isEntryLike(next) && (hasClue(next) || next.text.split(',').length > 3)) return false;
  if (!isSetOff(first)) {
    const isName = nearlyAll(next.text.match(/\p{L}{4,}/gu) ?? [], isCapitalised);
    const isSentence = isClueLike(next.text) && next.text.endsWith('.') && !/[.!?]$/.test(word);
    return (
      below.length === 1 &&
      next.marker === undefined &&
      (isSentence || (!isName && explains(word, next.text)))
    );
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
  const headings = [6, 5, 4, 3, 2, 1].map(
    (level): Starts =>
      (line) =>
        line.heading === level,
  );
  return [
    ...headings,
    (line) => !isTitle(line) && line.marker === undefined && line.bold === line.text,
    (line) => !isTitle(line) && line.marker !== undefined && depthOf(line) === top,
    (line, before) => isPlain(line) && (followsGap(line, before) || isTitle(before as Line)),
    (line) => isPlain(line) && isWordLike(line.text) && !isDetail(line) && !/^\s|,/.test(line.text),
  ];
}

function withClue({first, below}: Group, {say, log}: Context): Line {
  const labelled = (role: string): Line | undefined =>
    below.find(
      (line) =>
        hasClue(line) && headingOf(headOf(line))?.role === role && !/^examp|^sent|^syn/i.test(line.text),
    );
  const unlabel = (line: Line): string =>
    line.text
      .trim()
      .slice(headOf(line).length)
      .replace(/^[\s:：=–—-]+/, '');
  const pos = labelled('pos') ?? below.find(({text}) => isPartOfSpeech(text));
  const named = labelled('clue');
  const clue = named ?? below.find((line) => line !== pos && !/^\s*(?:\/.*\/|\[.*\])$/.test(line.text));
  for (const line of below) {
    if (line === pos || line === clue) log.guess(say.guess.clueBelow, line.line);
    else log.skip(line.line, line.text, say.skip.detail);
  }
  const tag = pos && (hasClue(pos) ? unlabel(pos) : pos.text).replace(/[()]/g, '').trim();
  const text = named ? unlabel(named) : (clue?.text.replace(/^\s*: /, '') ?? '');
  const {line, lastLine = below.at(-1)?.line} = first;
  return {
    line,
    lastLine,
    marker: '',
    text: first.text.replace(/^\d+[.)] /, ''),
    clue: tag && isPartOfSpeech(tag) ? `(${tag}) ${text}` : text,
  };
}

/** Gives each word the clue below it, where nearly every word of the list has one there. */
export function joinDefinitions(lines: readonly Line[], context: Context): readonly Line[] {
  const sample = sampleOf(lines);
  const starts = waysToStart(sample).find((way) => {
    const firsts = new Set(sample.filter((line, index) => way(line, sample[index - 1])));
    const all = groupsOf(sample, way);
    const groups = all.filter(
      ({first}, index) => firsts.has(first) && !(index === 0 && isTitleLike(first.text)),
    );
    const outside = all.filter(({first}) => !firsts.has(first) && !isTitle(first) && isEntryLike(first));
    const enough = most(groups, ({first}) => isSetOff(first)) ? most : nearlyAll;
    return groups.length > 1 && outside.length < groups.length && enough(groups, isDefinition);
  });
  if (starts === undefined) return lines;
  const firsts = new Set(lines.filter((line, index) => starts(line, lines[index - 1])));
  // Now that the list is known to be of this kind, a doubtful word needs less to show it.
  const mayBeDefinition = ({first, below}: Group): boolean =>
    isSetOff(first)
      ? mayBeWord(first) && !below.some((line) => hasClue(line) || line.rows) && below.length < 3
      : below.length === 1 && wordCount(below[0]?.text ?? '') > wordCount(first.text);
  return groupsOf(lines, starts).flatMap((group) =>
    firsts.has(group.first) && (isDefinition(group) || mayBeDefinition(group))
      ? withClue(group, context)
      : [group.first, ...group.below],
  );
}

/** In a nested list, an item is a heading if words are below it, and a word if notes are. */
export function flatten(lines: readonly Line[], context: Context): readonly Line[] {
  const {say, log} = context;
  if (!lines.some(({depth}) => depth)) return lines;
  const opens = (index: number): boolean => {
    const [line, next] = [lines[index] as Line, lines[index + 1]];
    return next !== undefined && !isTitle(next) && !isFormField(line.text) && depthOf(next) > depthOf(line);
  };
  const outer = sampleOf(lines).flatMap((line, index) =>
    depthOf(line) === 0 && !isTitle(line) ? index : [],
  );
  // One stray space does not make an outline.
  const isOutline = outer.filter(opens).length > 1 && most(outer, opens);
  const parents: Line[] = [];
  return lines.flatMap((line, index) => {
    while (parents.length > 0 && (isTitle(line) || depthOf(parents.at(-1) as Line) >= depthOf(line)))
      parents.pop();
    const parent = parents.at(-1);
    const isNested = parent !== undefined && (parent.marker !== undefined || (isOutline && hasClue(parent)));
    if (isNested && (!isEntryLike(line) || (hasClue(parent) && !hasClue(line)))) {
      log.skip(line.line, line.text, say.skip.detail);
      return [];
    }
    if (line.heading !== undefined || !opens(index)) return line;
    const nests = line.marker === undefined ? isOutline : lines[index + 1]?.marker !== undefined;
    if (nests && mayHead(line.text)) return asHeading(line, context);
    parents.push(line);
    return line;
  });
}

/** In a numbered or bulleted list, a line with no marker is a heading if items follow it, or else prose. */
export function sortUnmarked(lines: readonly Line[], context: Context): readonly Line[] {
  const {say, log} = context;
  const sample = sampleOf(lines).filter((line) => !isTitle(line));
  const items = sample.filter(({marker}) => marker !== undefined);
  const others = sample.filter(
    (line, index) =>
      line.marker === undefined && isEntryLike(line) && sample[index + 1]?.marker === undefined,
  );
  if (items.length < 2 || items.length <= others.length || items.length * 3 < sample.length) return lines;
  const start = lines.findIndex(({marker}) => marker !== undefined);
  const terse = most(items, isEntryLike);
  return lines.flatMap((line, index) => {
    if (line.marker !== undefined || isTitle(line) || isFormField(line.text)) return line;
    const next = lines[index + 1];
    const restarts = next?.marker !== undefined && !/[2-9]|\d\d/.test(next.marker);
    if (
      (restarts || (next?.marker !== undefined && followsGap(line, lines[index - 1]))) &&
      mayHead(line.text)
    )
      return asHeading(line, context);
    if (index > start && (isEntryLike(line) || !terse)) return line;
    if (index < start && isTitleLike(line.text)) log.guess(say.guess.title, line.line);
    else log.skip(line.line, line.text, index < start ? say.skip.title : say.skip.prose);
    return [];
  });
}
