import type {Palette} from './palette.ts';
import type {Frame} from './sheet.ts';

export type Canvas = {
  width: number;
  height: number;
  cells: Uint16Array;
  pens: Int16Array;
  papers: Int16Array;
  /** 1 where the character belongs to a pattern, such as waves or rain. */
  patterned: Uint8Array;
};

/** `bottom` is the row that the last of the frame's top `rows` rows lands on. */
export type Stamp = {
  left: number;
  bottom: number;
  rows: number;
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

/** Without colour, only a gap tells an outline from the waves and rain beside it. */
function partPattern({cells, patterned, width}: Canvas, cell: number, x: number): void {
  if (x > 0 && patterned[cell - 1]) cells[cell - 1] = space;
  if (x < width - 1 && patterned[cell + 1]) cells[cell + 1] = space;
}

export function stamp(canvas: Canvas, frame: Frame, [own, shared]: Inks, at: Stamp): void {
  const top = at.bottom - at.rows + 1;
  for (let y = Math.max(0, top); y <= Math.min(at.bottom, canvas.height - 1); y++) {
    const mask = frame.mask[y - top] ?? '';
    const picture = frame.picture[y - top] ?? '';
    for (let column = 0; column < mask.length; column++) {
      if (mask.charCodeAt(column) === space) continue;
      const x = at.left + (at.mirrorWidth === undefined ? column : at.mirrorWidth - 1 - column);
      const ink = own?.get(mask.charAt(column)) ?? shared.get(mask.charAt(column));
      if (!ink || x < 0 || x >= canvas.width) continue;
      const character = picture[column] ?? ' ';
      const cell = y * canvas.width + x;
      canvas.cells[cell] = (at.mirrorWidth === undefined ? character : mirrored(character)).charCodeAt(0);
      canvas.pens[cell] = ink.pen;
      if (ink.paper !== undefined) canvas.papers[cell] = ink.paper;
      canvas.patterned[cell] = at.isPattern ? 1 : 0;
      if (!at.isPattern) partPattern(canvas, cell, x);
    }
  }
}

/** Each line starts and ends in the terminal's own colours, so it can be painted alone. */
export function toLines({width, height, cells, pens, papers}: Canvas): string[] {
  return Array.from({length: height}, (_, y) => {
    let line = '';
    let pen = unpainted;
    let paper = unpainted;
    for (let cell = y * width; cell < (y + 1) * width; cell++) {
      const code = cells[cell] ?? space;
      if (papers[cell] !== paper) {
        paper = papers[cell] ?? unpainted;
        line += paper === unpainted ? '\x1b[49m' : `\x1b[48;5;${paper}m`;
      }
      if (code !== space && pens[cell] !== pen) {
        pen = pens[cell] ?? unpainted;
        line += `\x1b[38;5;${pen}m`;
      }
      line += String.fromCharCode(code);
    }
    return line + (pen === unpainted ? '' : '\x1b[39m') + (paper === unpainted ? '' : '\x1b[49m');
  });
}
