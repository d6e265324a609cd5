import {type Context, followsGap, most, sampleOf} from '../rows.ts';
import {isFormField, isTitleLike, mayHead} from '../titles.ts';
import {asHeading, depthOf, hasClue, isEntryLike, isTitle, type Line} from './line.ts';

// What a list's nesting and bullets show about its headings.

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
    const hasWords = !hasClue(line) && isEntryLike(line) && isEntryLike(lines[index + 1] as Line);
    if (nests && (mayHead(line.text) || hasWords)) return asHeading(line, context);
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
