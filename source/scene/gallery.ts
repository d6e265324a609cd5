import {isName, type Line, readLines, refuse} from './art-file.ts';
import {type Face, type Font, openFont} from './font.ts';
import {type Drawing, type Layout, parseLayout, type Step} from './layout.ts';
import {type Palette, type Palettes, readPalettes} from './palette.ts';
import {remember} from './remember.ts';
import {parseSheet, type Sheet, type Sprite} from './sheet.ts';
import type {Shot} from './shot.ts';

/** The art files, parsed. If something asked for is missing, the error names the `line` that asked. */
export type Gallery = {
  font(face: Face): Font;
  hasLayout(name: string): boolean;
  layout(name: string): Layout;
  scenery(include: {name: string; line: Line}): Step[];
  palette(variant?: {name: string; line: Line}): Palette;
  sprite(drawing: Drawing & {line: Line}, shot?: Pick<Shot, 'emblem' | 'waters'>): Sprite;
};

/** Reads and parses each file once, and only when a picture first needs it. */
export function openGallery(read: (path: string) => string | undefined): Gallery {
  const text = remember(read);
  const need = (file: string, line?: Line): string =>
    text(file) ?? refuse(line ?? {file, number: 1}, `the file art/${file} is missing`);

  const palettes = remember((file: string): Palettes => readPalettes(readLines(file, need(file))));
  const base = (): Palette => palettes('palette.txt').base;
  const sheet = remember((file: string): Sheet | undefined => {
    const source = text(file);
    return source === undefined ? undefined : parseSheet(file, source, base());
  });
  const layout = remember((file: string): Layout => parseLayout(file, need(file)));

  /** Two names stand for a sheet that the shot chooses. */
  function sheetFile(
    name: string,
    {emblem = '', waters = 'tropics'}: Pick<Shot, 'emblem' | 'waters'>,
  ): string {
    if (name === 'waters') return `waters/${waters}.txt`;
    if (name !== 'emblem') return `sprites/${name}.txt`;
    const [stem = ''] = emblem.split(':');
    const own = `emblems/${stem}.txt`;
    return isName(stem) && text(own) !== undefined ? own : 'emblems/default.txt';
  }

  return {
    font: remember((face: Face) => openFont(need(`fonts/${face.name}.txt`), face)),
    hasLayout: (name) => text(`scenes/${name}.txt`) !== undefined,
    layout: (name) => layout(`scenes/${name}.txt`),
    scenery({name, line}) {
      const file = `scenery/${name}.txt`;
      need(file, line);
      return layout(file).steps;
    },
    palette(variant) {
      if (!variant) return base();
      const {name, line} = variant;
      return palettes('palette.txt').variants.get(name) ?? refuse(line, `there is no palette "${name}"`);
    },
    sprite({line, sheet: name, sprite}, shot = {}) {
      const file = sheetFile(name, shot);
      const sprites = sheet(file) ?? refuse(line, `the file art/${file} is missing`);
      return sprites.get(sprite) ?? refuse(line, `art/${file} has no sprite "${sprite}"`);
    },
  };
}
