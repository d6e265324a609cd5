import {remember} from './remember.ts';

/** A bitmap font of art/fonts/. `width` includes the column that parts two letters, and `rows` are the terminal's. */
export type Face = {readonly name: string; readonly width: number; readonly rows: number};

/** Gives a character as rows of half blocks, or undefined if the font lacks it. */
export type Font = (character: string) => readonly string[] | undefined;

/** Two rows of pixels make one row of text. */
function halfBlocks(hexRows: readonly string[], {width, rows}: Face): string[] {
  const bits = hexRows.map((hex) => Number.parseInt(hex, 16) << (32 - 4 * hex.length));
  const pixel = (x: number, y: number): number => ((bits[y] ?? 0) << x) >>> 31;
  return Array.from({length: rows}, (_, row) =>
    Array.from({length: width}, (_, x) => ' ▀▄█'[pixel(x, 2 * row) + 2 * pixel(x, 2 * row + 1)]).join(''),
  );
}

/** A round needs few of a font's characters, so each is read when it is first drawn. */
export function openFont(source: string, face: Face): Font {
  return remember((character) => {
    const start = source.indexOf(`\n${character.normalize()} `);
    const line = source.slice(start + 1, source.indexOf('\n', start + 1)).trim();
    return start < 0 ? undefined : halfBlocks(line.split(' ').slice(1), face);
  });
}
