import {narrowCharacters} from '../../../source/terminal/narrow.ts';

// Simple text is one-column characters and colour codes: nearly all that the game ever draws.

const colourCodes: RegExp = /\x1b\[[\d;]*m/g;
const simple: RegExp = new RegExp(`^[${narrowCharacters}]*(?:${colourCodes.source}[${narrowCharacters}]*)*$`);

/** How many columns a line takes, or undefined if it is not simple text. */
export function simpleWidth(line: string): number | undefined {
  if (!simple.test(line)) return undefined;
  let width = line.length;
  for (let at = line.indexOf('\x1b'); at >= 0; at = line.indexOf('\x1b', at + 1))
    width -= line.indexOf('m', at) + 1 - at;
  return width;
}

/** Some columns of a simple line. Every colour code is kept, so what is left keeps its colours. */
export function sliceSimple(line: string, from: number, to: number): string {
  const codes = line.match(colourCodes) ?? [];
  let column = 0;
  return line
    .split(colourCodes)
    .map((text, index) => {
      const kept = text.slice(Math.max(0, from - column), Math.max(0, to - column));
      column += text.length;
      return kept + (codes[index] ?? '');
    })
    .join('');
}
