import {type Line, readName, readNumber, refuse} from './art-file.ts';

/** Colours are xterm's 256. Without `paper`, the background behind the sprite shows through. */
export type Ink = {pen: number; paper: number | undefined};
export type Palette = Map<string, Ink>;
export type Palettes = {base: Palette; variants: Map<string, Palette>};

export const readColour = (line: Line, word: string | undefined): number => readNumber(line, word, 0, 255);

export function readPalettes(lines: Line[]): Palettes {
  const palettes: Palettes = {base: new Map(), variants: new Map()};
  let current = palettes.base;
  for (const line of lines) {
    const [first = '', second, third] = line.words;
    if (first === 'palette') {
      current = new Map(palettes.base);
      palettes.variants.set(readName(line, second), current);
    } else if (!/^[a-zA-Z0-9]$/.test(first)) {
      refuse(line, `expected "palette" or an ink (one letter or digit), found "${first}"`);
    } else if (current !== palettes.base && !palettes.base.has(first)) {
      refuse(line, `ink "${first}" must first be defined at the top of the file`);
    } else {
      // Any words after the two colours say what the ink is for.
      current.set(first, {
        pen: readColour(line, second),
        paper: third === '-' ? undefined : readColour(line, third),
      });
    }
  }
  return palettes;
}
