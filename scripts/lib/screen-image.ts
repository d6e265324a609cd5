import {existsSync} from 'node:fs';
import {Resvg} from '@resvg/resvg-js';
import type {IBufferCell, Terminal} from '@xterm/headless';

export type Theme = 'dark' | 'light';
export type ScreenImage = {png: Uint8Array; pixels: Uint8Array; width: number; height: number};

// Whole pixels, so that neighbouring fills meet with no seam.
const cellWidth = 10;
const cellHeight = 20;

const themes: Record<Theme, {ink: string; paper: string; ansi: string}> = {
  dark: {
    ink: '#d8dee9',
    paper: '#14161c',
    ansi: '000000 e05561 4cc38a e5c07b 4d8ef0 c678dd 39c5cf d8dee9 6b7280 ff7b86 6ee7a8 ffe08a 7ab0ff e19bf5 6fe3ec ffffff',
  },
  light: {
    ink: '#24292f',
    paper: '#ffffff',
    ansi: '000000 cd3131 107c10 949800 0451a5 bc05bc 0598bc 555555 666666 cd3131 14ce14 b5ba00 0451a5 bc05bc 0598bc a5a5a5',
  },
};

// Scanning every system font for each picture is slow, so it is only the fallback.
const fontFiles = ['truetype/dejavu', 'dejavu-sans-mono-fonts', 'dejavu', 'TTF']
  .flatMap((folder) => ['', '-Bold'].map((style) => `/usr/share/fonts/${folder}/DejaVuSansMono${style}.ttf`))
  .filter((file) => existsSync(file));

/** Left, top, width and height, as parts of a cell. A font's own blocks leave gaps between rows. */
const blocks: Record<string, [number, number, number, number]> = {
  '█': [0, 0, 1, 1],
  '▀': [0, 0, 1, 0.5],
  '▄': [0, 0.5, 1, 0.5],
  '▌': [0, 0, 0.5, 1],
  '▐': [0.5, 0, 0.5, 1],
};

function indexedColour(index: number, theme: Theme): string {
  if (index < 16) return `#${themes[theme].ansi.split(' ')[index]}`;
  if (index >= 232) return `rgb(${Array(3).fill(8 + (index - 232) * 10)})`;
  const levels = [36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6);
  return `rgb(${levels.map((level) => level && 55 + level * 40)})`;
}

function coloursOf(cell: IBufferCell, theme: Theme): {ink: string; paper: string} {
  const colour = (value: number, isRgb: boolean): string =>
    isRgb ? `#${value.toString(16).padStart(6, '0')}` : indexedColour(value, theme);
  const ink = cell.isFgDefault() ? themes[theme].ink : colour(cell.getFgColor(), cell.isFgRGB());
  const paper = cell.isBgDefault() ? themes[theme].paper : colour(cell.getBgColor(), cell.isBgRGB());
  return cell.isInverse() ? {ink: paper, paper: ink} : {ink, paper};
}

const rectangle = (x: number, y: number, width: number, height: number, paint: string): string =>
  `<rect x="${x * cellWidth}" y="${y * cellHeight}" width="${width * cellWidth}" height="${height * cellHeight}" ${paint}/>`;

function glyph(cell: IBufferCell, x: number, y: number, ink: string): string {
  const text = cell.getChars();
  if (text.trim() === '') return '';
  const paint = `fill="${ink}"${cell.isDim() ? ' fill-opacity="0.6"' : ''}`;
  const block = blocks[text];
  if (block) return rectangle(x + block[0], y + block[1], block[2], block[3], paint);
  const escaped = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  // Box-drawing lines are set a little larger, to reach their neighbours.
  const size = /[\u2500-\u259f]/.test(text) ? ' font-size="17.4"' : '';
  const weight = cell.isBold() ? ' font-weight="bold"' : '';
  return `<text x="${(x + 0.5) * cellWidth}" y="${y * cellHeight + 15.5}" ${paint}${size}${weight}>${escaped}</text>`;
}

/** Photographs the visible screen. `margin` is a border in the theme's background, in pixels. */
export function screenImage(terminal: Terminal, theme: Theme = 'dark', margin = 0): ScreenImage {
  const buffer = terminal.buffer.active;
  let papers = '';
  let glyphs = '';
  for (let y = 0; y < terminal.rows; y++) {
    const line = buffer.getLine(buffer.viewportY + y);
    for (let x = 0; x < terminal.cols; x++) {
      const cell = line?.getCell(x);
      if (!cell) continue;
      const {ink, paper} = coloursOf(cell, theme);
      if (paper !== themes[theme].paper) papers += rectangle(x, y, 1, 1, `fill="${paper}"`);
      glyphs += glyph(cell, x, y, ink);
      if (cell.isUnderline()) glyphs += rectangle(x, y + 0.9, 1, 0.05, `fill="${ink}"`);
    }
  }
  const width = terminal.cols * cellWidth + 2 * margin;
  const height = terminal.rows * cellHeight + 2 * margin;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <g transform="translate(${margin} ${margin})" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace"
      font-size="16.6" text-anchor="middle">${papers}${glyphs}</g></svg>`;
  const image = new Resvg(svg, {
    background: themes[theme].paper,
    font: {fontFiles, loadSystemFonts: fontFiles.length === 0},
  }).render();
  return {
    // A recording needs only the pixels, so the PNG is packed on demand.
    get png(): Uint8Array {
      return image.asPng();
    },
    // A copy, because gifenc reads the whole of an array's buffer.
    pixels: new Uint8Array(image.pixels),
    width,
    height,
  };
}
