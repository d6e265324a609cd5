import {type Line, readLines, readName, readNumber, refuse} from './lines.ts';
import {readColour} from './palette.ts';

const columns = ['left', 'centre', 'right', 'ship'] as const;
const rows = ['top', 'horizon', 'bottom'] as const;
const amounts = ['across', 'up', 'down', 'drift', 'rows', 'bob', 'enter', 'delay'] as const;

export type Anchor = (typeof columns)[number] | (typeof rows)[number];
export type Place = {anchor: Anchor; offset: number};
export type Range = [least: number, most: number];
export type Options = Partial<Record<(typeof amounts)[number], number>> & {
  stages?: Range;
  widths?: Range;
  heights?: Range;
  /** Of the ship's route. */
  half?: number;
  on?: 'hit' | 'miss';
  flip?: boolean;
};
export type Drawing = {kind: 'draw'; sheet: string; sprite: string; x: Place; y: Place};
export type Step = {line: Line; options: Options} & (
  | Drawing
  | {kind: 'sky' | 'sea'; colours: number[]}
  | {kind: 'palette'; name: string}
);
export type Layout = {
  /** The least width and height; below them the scene's next smaller layout is used. */
  needs: [number, number];
  /** So many rows of sea, in a picture up to so many rows high. */
  horizon: [number, number];
  /** The ship's distance from the left edge at the start, and from the right edge at the end. */
  route: [number, number];
  steps: Step[];
};

function readPlace(line: Line, word: string | undefined, anchors: readonly Anchor[]): Place {
  const [, name, offset = '0'] = /^([a-z]+)([+-].*)?$/.exec(word ?? '') ?? [];
  const anchor = anchors.find((known) => known === name);
  if (!anchor) refuse(line, `expected one of ${anchors.join(', ')}, found "${word ?? ''}"`);
  return {anchor, offset: readNumber(line, offset, -999, 999)};
}

/** `3`, `3-6`, or `3-` for 3 and up. */
function readRange(line: Line, word: string, most: number): Range {
  const [first, last = first] = word.split('-');
  const limit = Math.min(most, 999);
  const least = readNumber(line, first, 0, limit);
  return [least, last === '' ? most : readNumber(line, last, least, limit)];
}

function readOptions(line: Line, words: string[]): Options {
  const options: Options = {};
  for (const word of words) {
    const [key, value = ''] = word.split('=');
    const amount = amounts.find((known) => known === key);
    if (amount) {
      const signed = amount === 'drift' || amount === 'enter';
      options[amount] = readNumber(line, value, signed ? -60_000 : 1, 60_000);
    } else if (key === 'stage') options.stages = readRange(line, value, 9);
    else if (key === 'width') options.widths = readRange(line, value, Infinity);
    else if (key === 'height') options.heights = readRange(line, value, Infinity);
    else if (key === 'half') options.half = readNumber(line, value, 1, 2);
    else if (key === 'on' && (value === 'hit' || value === 'miss')) options.on = value;
    else if (word === 'flip') options.flip = true;
    else refuse(line, `unknown option "${word}"`);
  }
  return options;
}

function readStep(line: Line): Step {
  const [kind, ...rest] = line.words;
  if (kind === 'draw') {
    const [sheet, sprite] = (rest[0] ?? '').split('/');
    return {
      kind,
      line,
      sheet: readName(line, sheet),
      sprite: readName(line, sprite),
      x: readPlace(line, rest[1], columns),
      y: readPlace(line, rest[2], rows),
      options: readOptions(line, rest.slice(3)),
    };
  }
  if (kind === 'palette') {
    return {kind, line, name: readName(line, rest[0]), options: readOptions(line, rest.slice(1))};
  }
  if (kind !== 'sky' && kind !== 'sea') refuse(line, `unknown statement "${kind}"`);
  const colours = rest.filter((word) => !word.includes('=')).map((word) => readColour(line, word));
  if (colours.length === 0) refuse(line, `"${kind}" needs at least one colour`);
  return {kind, line, colours, options: readOptions(line, rest.slice(colours.length))};
}

/** `include` gives the steps of another layout, for the scenery that scenes share. */
export function parseLayout(
  file: string,
  source: string,
  include: (name: string, line: Line) => Step[],
): Layout {
  const layout: Layout = {needs: [0, 0], horizon: [0, 999], route: [0, 0], steps: []};
  for (const line of readLines(file, source)) {
    const [keyword, first, second] = line.words;
    if (keyword === 'needs' || keyword === 'horizon' || keyword === 'route') {
      layout[keyword] = [readNumber(line, first, 0, 999), readNumber(line, second, 0, 999)];
    } else if (keyword === 'include') layout.steps.push(...include(readName(line, first), line));
    else layout.steps.push(readStep(line));
  }
  return layout;
}
