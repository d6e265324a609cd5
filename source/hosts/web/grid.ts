import {getOrCreate} from '../../engine/collections.ts';
import {create} from './dom.ts';

export const fontFamily: string = 'Menlo, Consolas, "DejaVu Sans Mono", "Noto Sans Mono", monospace';

/** In CSS pixels. The least keeps a key of the pad 40 pixels each way, and the most lets the browser's zoom work. */
const readable = [20, 19, 18, 17, 16, 15];

/** The windows at which the game's layout gains something, the best first, each with the sizes of type to try. */
const layouts = [
  {cols: 160, rows: 45, sizes: readable},
  {cols: 100, rows: 30, sizes: readable},
  {cols: 80, rows: 24, sizes: readable},
  {cols: 40, rows: 12, sizes: [16, 15, 14, 13, 12, 11, 10, 9, 8, 7]},
];

type Grid = {readonly fontSize: number; readonly cols: number; readonly rows: number};

const pen = create('canvas', {}).getContext('2d') as CanvasRenderingContext2D;

const measured = new Map<string, TextMetrics>();

function measure(font: string, text: string): TextMetrics {
  return getOrCreate(measured, font + text, () => {
    pen.font = `${font} ${fontFamily}`;
    return pen.measureText(text);
  });
}

/** In the device's pixels, measured as xterm.js does. Older browsers do not tell a font's height. */
function cellAt(fontSize: number): {width: number; height: number} {
  const {width, fontBoundingBoxAscent, fontBoundingBoxDescent} = measure(`${fontSize}px`, 'W');
  const height = fontBoundingBoxAscent + fontBoundingBoxDescent || 1.25 * fontSize;
  return {width: width * devicePixelRatio, height: Math.ceil(height * devicePixelRatio)};
}

/** Sizes the box to the window, and gives the largest type that has the best layout there. */
export function gridIn(box: HTMLElement): Grid {
  // A tablet's keyboard covers part of the window, and a pinch only magnifies it.
  const {height = innerHeight, scale = 1} = visualViewport ?? {};
  box.style.height = `${Math.round(height * scale) - box.offsetTop}px`;

  function gridAt(size: number): Grid {
    // WebGL rounds a cell's width down. With whole pixels, nothing moves when it takes over.
    const {width} = cellAt(size);
    const fontSize = Number.isInteger(width) ? size : (size * (Math.round(width) + 0.02)) / width;
    const cell = cellAt(fontSize);
    const count = (room: number, each: number): number =>
      Math.max(2, Math.floor((room * devicePixelRatio) / each));
    return {fontSize, cols: count(box.clientWidth, cell.width), rows: count(box.clientHeight, cell.height)};
  }

  // A row is always a tenth higher than its type, and measuring a size takes time.
  for (const {cols, rows, sizes} of layouts)
    for (const size of sizes.filter((size) => 1.1 * size * rows < box.clientHeight)) {
      const grid = gridAt(size);
      if (grid.cols >= cols && grid.rows >= rows) return grid;
    }
  return gridAt(6);
}

/**
 * xterm.js asks a span for the width of each character that it meets, and the browser would lay the screen out anew
 * to answer. A canvas needs no layout. The page has no spans of its own.
 */
export function measureOnCanvas(): void {
  Object.defineProperty(HTMLSpanElement.prototype, 'offsetWidth', {
    get(this: HTMLSpanElement) {
      const font = `${this.style.fontWeight} ${this.parentElement?.style.fontSize}`;
      // The font has one width for all of ASCII.
      return measure(font, this.textContent.replace(/[ -~]/g, 'W')).width;
    },
  });
}
