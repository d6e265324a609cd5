import type {Ink, Palette} from './palette.ts';
import type {Frame} from './sheet.ts';

/** A grid of cells, row after row. Each has a character, a pen colour and a paper colour. */
export type Canvas = {
  width: number;
  height: number;
  cells: Uint16Array;
  pens: Int16Array;
  papers: Int16Array;
  /** 1 where a repeating pattern, such as rain, wrote the character. */
  patterned: Uint8Array;
};

/** Where and how to put a frame on the canvas. */
export type Stamp = {
  left: number;
  /** The canvas row for the last row shown. */
  bottom: number;
  /** How many of the frame's rows to show, counted from its top. */
  rows: number;
  /** The sprite's width, if it is to be mirrored. */
  mirrorWidth: number | undefined;
  isPattern: boolean;
};

/** The inks of the sprite's own sheet, if it has any, and those of the scene. */
export type Inks = [own: Palette | undefined, shared: Palette];

const space = 32;
const unpainted = -1;
const mirrorPairs = '/\\()<>[]{}';

export function blankCanvas(width: number, height: number): Canvas {
  const size = width * height;
  return {
    width,
    height,
    cells: new Uint16Array(size).fill(space),
    pens: new Int16Array(size).fill(unpainted),
    papers: new Int16Array(size).fill(unpainted),
    patterned: new Uint8Array(size),
  };
}

/** Spreads the colours in even bands over the rows from `top` up to `end`. */
export function wash({papers, width}: Canvas, colours: number[], top: number, end: number): void {
  for (let y = Math.max(0, top); y < end; y++) {
    const colour = colours[Math.floor(((y - top + 0.5) * colours.length) / (end - top))];
    papers.fill(colour ?? unpainted, y * width, (y + 1) * width);
  }
}

function mirrored(character: string): string {
  const index = mirrorPairs.indexOf(character);
  return index < 0 ? character : mirrorPairs.charAt(index ^ 1);
}

const columnOf = ({left, mirrorWidth}: Stamp, column: number): number =>
  left + (mirrorWidth === undefined ? column : mirrorWidth - 1 - column);

/**
 * Erases the patterns behind one row of a sprite, and for a cell on each side.
 * Without colour, that gap is all that tells an outline from the scenery behind it.
 */
function clearBehind(canvas: Canvas, mask: string, y: number, at: Stamp): void {
  const first = mask.search(/\S/);
  if (first < 0) return;
  const ends = [columnOf(at, first), columnOf(at, mask.length - 1)];
  const [left, right] = [Math.min(...ends), Math.max(...ends)];
  for (let x = Math.max(0, left - 1); x <= Math.min(canvas.width - 1, right + 1); x++) {
    if (canvas.patterned[y * canvas.width + x]) canvas.cells[y * canvas.width + x] = space;
  }
}

export function stamp(canvas: Canvas, frame: Frame, [own, shared]: Inks, at: Stamp): void {
  const top = at.bottom - at.rows + 1;
  // Neighbouring cells mostly share an ink, so it is looked up only when it changes.
  let inkName = space;
  let ink: Ink | undefined;
  for (let y = Math.max(0, top); y <= Math.min(at.bottom, canvas.height - 1); y++) {
    const mask = frame.mask[y - top] ?? '';
    const picture = frame.picture[y - top] ?? '';
    if (!at.isPattern) clearBehind(canvas, mask, y, at);
    for (let column = 0; column < mask.length; column++) {
      const x = columnOf(at, column);
      const name = mask.charCodeAt(column);
      if (name === space || x < 0 || x >= canvas.width) continue;
      if (name !== inkName) ink = own?.get(mask.charAt(column)) ?? shared.get(mask.charAt(column));
      inkName = name;
      if (!ink) continue;
      const character = column < picture.length ? picture.charAt(column) : ' ';
      const cell = y * canvas.width + x;
      canvas.cells[cell] = (at.mirrorWidth === undefined ? character : mirrored(character)).charCodeAt(0);
      canvas.pens[cell] = ink.pen;
      if (ink.paper !== undefined) canvas.papers[cell] = ink.paper;
      canvas.patterned[cell] = at.isPattern ? 1 : 0;
    }
  }
}

const penCodes = Array.from({length: 256}, (_, colour) => `\x1b[38;5;${colour}m`);
const paperCodes = Array.from({length: 256}, (_, colour) => `\x1b[48;5;${colour}m`);
const [ownPen, ownPaper] = ['\x1b[39m', '\x1b[49m'];

function toLine({width, cells, pens, papers}: Canvas, y: number): string {
  const start = y * width;
  // The row becomes text in one call and is cut where a colour changes. Adding cell by cell is much slower.
  const text: string = Reflect.apply(String.fromCharCode, undefined, cells.subarray(start, start + width));
  let line = '';
  let written = 0;
  let pen = unpainted;
  let paper = unpainted;
  for (let x = 0; x < width; x++) {
    const nextPaper = papers[start + x] ?? unpainted;
    // A blank looks the same in any pen.
    const nextPen = cells[start + x] === space ? pen : (pens[start + x] ?? unpainted);
    if (nextPaper === paper && nextPen === pen) continue;
    line += text.slice(written, x);
    if (nextPaper !== paper) line += paperCodes[nextPaper] ?? ownPaper;
    if (nextPen !== pen) line += penCodes[nextPen] ?? ownPen;
    written = x;
    pen = nextPen;
    paper = nextPaper;
  }
  return (
    line + text.slice(written) + (pen === unpainted ? '' : ownPen) + (paper === unpainted ? '' : ownPaper)
  );
}

/** Each line starts and ends in the terminal's own colours, so it can be painted alone. */
export function toLines(canvas: Canvas): string[] {
  return Array.from({length: canvas.height}, (_, y) => toLine(canvas, y));
}
