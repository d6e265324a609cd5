import {type Line, readChoice, readLines, readName, readNumber, refuse} from './art-file.ts';
import {type Options, readOptions} from './options.ts';
import {readColour} from './palette.ts';

const columns = ['left', 'centre', 'right', 'ship'] as const;
const rows = ['top', 'horizon', 'lane', 'bottom'] as const;

export type Anchor = (typeof columns)[number] | (typeof rows)[number];
/** An anchor that is a number is a percentage of the picture's width. */
export type Place = {anchor: Anchor | number; offset: number};
export type Drawing = {kind: 'draw'; sheet: string; sprite: string; x: Place; y: Place};
export type Saying = {kind: 'say'; key: string; x: Place; y: Place};
export type Step = {line: Line; options: Options} & (
  | Drawing
  | Saying
  | {kind: 'sky' | 'sea'; colours: number[]}
  | {kind: 'palette'; name: string}
  | {kind: 'include'; name: string}
);
export type Layout = {
  /** The least width and height; below them the scene's next smaller layout is used. */
  needs: [number, number];
  /** The rows of sea, and the height of picture above which the sea starts to deepen. */
  horizon: [number, number];
  /** How far the horizon rises above the ship's lane, and the least height of picture in which it does. */
  lane: [number, number];
  /** The ship's distance from the left edge at the start, and from the right edge at the end. */
  route: [number, number];
  steps: Step[];
};

function readPlace(line: Line, word: string | undefined, anchors: readonly Anchor[]): Place {
  const [, name = '', offset = '0'] = /^([^+-]*)([+-].*)?$/.exec(word ?? '') ?? [];
  const isPercentage = anchors === columns && name.endsWith('%');
  return {
    anchor: isPercentage ? readNumber(line, name.slice(0, -1), 0, 100) : readChoice(line, name, anchors),
    offset: readNumber(line, offset, -999, 999),
  };
}

function readStep(line: Line): Step {
  const [kind, ...rest] = line.words;
  if (kind === 'draw' || kind === 'say') {
    const [name = '', x, y, ...words] = rest;
    const placed = {
      line,
      x: readPlace(line, x, columns),
      y: readPlace(line, y, rows),
      options: readOptions(line, words),
    };
    if (kind === 'say') return {kind, key: name, ...placed};
    const [sheet, sprite] = name.split('/');
    return {kind, sheet: readName(line, sheet), sprite: readName(line, sprite), ...placed};
  }
  if (kind === 'palette' || kind === 'include') {
    return {kind, line, name: readName(line, rest[0]), options: readOptions(line, rest.slice(1))};
  }
  if (kind !== 'sky' && kind !== 'sea') refuse(line, `unknown statement "${kind}"`);
  const colours = rest.filter((word) => !word.includes('=')).map((word) => readColour(line, word));
  if (colours.length === 0) refuse(line, `"${kind}" needs at least one colour`);
  return {kind, line, colours, options: readOptions(line, rest.slice(colours.length))};
}

export function parseLayout(file: string, source: string): Layout {
  const layout: Layout = {needs: [0, 0], horizon: [0, 999], lane: [0, 0], route: [0, 0], steps: []};
  for (const line of readLines(file, source)) {
    const [keyword, first, second] = line.words;
    if (keyword === 'needs' || keyword === 'horizon' || keyword === 'lane' || keyword === 'route') {
      layout[keyword] = [readNumber(line, first, 0, 999), readNumber(line, second, 0, 999)];
    } else layout.steps.push(readStep(line));
  }
  return layout;
}
