import {type Context, most, sampleOf} from '../rows.ts';
import {isFormField, mayHead} from '../titles.ts';
import {asHeading, depthOf, hasClue, isEntryLike, isTitle, type Line} from './line.ts';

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
