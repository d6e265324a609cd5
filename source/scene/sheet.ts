import {type Line, readLines, readName, readNumber, refuse} from './art-file.ts';
import {type Palette, type Palettes, readPalettes} from './palette.ts';

/** `mask` has an ink wherever the frame paints, and a space (or nothing) where it is see-through. */
export type Frame = {duration: number; picture: string[]; mask: string[]};
/** `inks` are those that its sheet declares, which go before the scene's palette. */
export type Sprite = {frames: Frame[]; width: number; height: number; duration: number; inks?: Palettes};
export type Sheet = Map<string, Sprite>;

type Block = {head: Line; body: Line[]};

function splitAt(keyword: string, lines: Line[]): Block[] {
  const blocks: Block[] = [];
  for (const line of lines) {
    if (line.words[0] === keyword) blocks.push({head: line, body: []});
    else (blocks.at(-1) ?? refuse(line, `expected "${keyword}"`)).body.push(line);
  }
  return blocks;
}

function readRow(line: Line): string {
  return line.text.startsWith('|') ? line.text.slice(1) : refuse(line, 'expected a row that starts with "|"');
}

function readMaskRow(line: Line, picture: string, palette: Palette): string {
  const mask = readRow(line);
  for (let x = 0; x < Math.max(mask.length, picture.length); x++) {
    const ink = mask[x] ?? ' ';
    if (ink === ' ' && (picture[x] ?? ' ') !== ' ')
      refuse(line, `column ${x + 2} has no ink for "${picture[x]}"`);
    if (ink !== ' ' && !palette.has(ink)) refuse(line, `ink "${ink}" is not in the palette`);
  }
  return mask;
}

function readFrame({head, body}: Block, palette: Palette): Frame {
  const duration = readNumber(head, head.words[1], 1, 60_000);
  const split = body.findIndex((line) => line.words[0] === 'mask');
  const maskLine = body[split] ?? refuse(head, 'this frame has no "mask"');
  const picture = body.slice(0, split).map(readRow);
  const rows = body.slice(split + 1);
  if (picture.length === 0) refuse(head, 'this frame has no picture');

  const ink = maskLine.words[1];
  if (ink !== undefined) {
    if (!palette.has(ink)) refuse(maskLine, `ink "${ink}" is not in the palette`);
    if (rows[0]) refuse(rows[0], 'a mask of one ink takes no rows');
    return {duration, picture, mask: picture.map((row) => row.replace(/\S/g, ink))};
  }
  const mask = rows.map((line, y) => readMaskRow(line, picture[y] ?? '', palette));
  if (mask.length !== picture.length) {
    refuse(maskLine, `the mask has ${mask.length} rows and its picture has ${picture.length}`);
  }
  return {duration, picture, mask};
}

/** A sheet may open with inks and palettes, written as in palette.txt but with `ink` before each ink. */
function readOwnInks(lines: Line[]): Palettes | undefined {
  if (lines.length === 0) return undefined;
  return readPalettes(
    lines.map((line) => (line.words[0] === 'ink' ? {...line, words: line.words.slice(1)} : line)),
  );
}

export function parseSheet(file: string, source: string, shared: Palette): Sheet {
  const lines = readLines(file, source);
  const end = lines.findIndex(({words}) => words[0] !== 'ink' && words[0] !== 'palette');
  const inks = readOwnInks(lines.splice(0, end < 0 ? lines.length : end));
  const palette = new Map([...shared, ...(inks?.base ?? [])]);
  const sheet: Sheet = new Map();
  for (const {head, body} of splitAt('sprite', lines)) {
    const name = readName(head, head.words[1]);
    if (sheet.has(name)) refuse(head, `there is already a sprite "${name}"`);
    const frames = splitAt('frame', body).map((block) => readFrame(block, palette));
    if (frames.length === 0) refuse(head, 'this sprite has no "frame"');
    sheet.set(name, {
      frames,
      inks,
      width: frames.flatMap(({mask}) => mask).reduce((widest, row) => Math.max(widest, row.length), 0),
      height: Math.max(...frames.map(({mask}) => mask.length)),
      duration: frames.reduce((sum, frame) => sum + frame.duration, 0),
    });
  }
  return sheet;
}

/** The first frame is the still picture. */
export function frameAt(sprite: Sprite, time: number): Frame | undefined {
  let left = Number.isFinite(time) ? Math.max(0, time) % sprite.duration : 0;
  return sprite.frames.find((frame) => {
    left -= frame.duration;
    return left < 0;
  });
}

/** The sprite made `width` wide, by repeating or dropping the middle column of its rows. */
export function stretched(sprite: Sprite, width: number): Sprite {
  const middle = Math.floor(sprite.width / 2);
  const run = Math.max(0, width - sprite.width + 1);
  const widen = (row: string): string =>
    row.slice(0, middle) + row.charAt(middle).repeat(run) + row.slice(middle + 1);
  const frames = sprite.frames.map((f) => ({...f, picture: f.picture.map(widen), mask: f.mask.map(widen)}));
  return {...sprite, frames, width};
}
