import stringWidth from 'string-width';
import {charactersOf, keyOf} from '../engine/letters.ts';
import type {Face, Font, Gallery} from '../scene/index.ts';
import type {Density} from './density.ts';
import {padShape} from './pad-shape.ts';
import {boardLines, type Lines, type Slot} from './slots.ts';
import {wrap} from './text.ts';

/** A font, and the shapes that go with it. `baseline` is the row on which its letters stand. */
type Lettering = Face & {
  readonly baseline: number;
  /** The rows that it leaves to the picture, beyond the least. */
  readonly spared: number;
  readonly bar: readonly string[];
  /** Classic's blank: a large dot above the baseline, so that it cannot pass for a full stop. */
  readonly dot: readonly string[];
  /** In place of the font's own, which can pass for a plus sign. */
  readonly fullStop: readonly string[];
};

const small: Lettering = {
  name: '5x8',
  width: 5,
  rows: 4,
  baseline: 3,
  spared: 0,
  bar: ['', '', '', '████'],
  dot: ['', '▄██▄', '▀██▀'],
  fullStop: ['', '', '▄▄', '▀▀'],
};

export const large: Lettering = {
  name: '6x10',
  width: 6,
  rows: 5,
  baseline: 3,
  spared: 0,
  bar: ['', '', '', '▄▄▄▄▄', '▀▀▀▀▀'],
  dot: ['', ' ▄▄▄', '█████', '▀███▀'],
  fullStop: ['', '', '', ' ██'],
};

export const huge: Lettering = {
  name: '9x15B',
  width: 9,
  rows: 8,
  baseline: 5,
  spared: 19,
  bar: ['', '', '', '', '', '▄▄▄▄▄▄▄▄', '▀▀▀▀▀▀▀▀'],
  dot: ['', '', '  ▄▄▄▄', ' ██████', ' ▀████▀'],
  fullStop: ['', '', '', '', '', '  ███'],
};

/** Any text as rows of half blocks. What the font lacks is left blank. */
export function rowsOf(text: string, face: Face, gallery: Gallery): string[] {
  const glyphs = charactersOf(text).map((character) => gallery.font(face)(character));
  return Array.from({length: face.rows}, (_, row) =>
    glyphs.map((glyph) => glyph?.[row] ?? ' '.repeat(face.width)).join(''),
  );
}

export function canSet(text: string, face: Face, gallery: Gallery): boolean {
  return charactersOf(text).every((character) => character === ' ' || gallery.font(face)(character));
}

/** A clue's lines in the smallest of the large letters, or null if it must be text. */
export function setClue(clue: string, columns: number, rows: number, gallery: Gallery): string[] | null {
  const lines = wrap(clue, Math.floor(columns / small.width));
  if (lines.length > Math.min(3, rows / small.rows) || !canSet(clue, small, gallery)) return null;
  return lines.map((line) => rowsOf(line, small, gallery).join('\n'));
}

/** A board set in large letters. `pitch` is the columns from one letter to the next, and `space` those of a space. */
export type Setting = Lines & {
  readonly face: Lettering;
  readonly font: Font;
  readonly pitch: number;
  readonly space: number;
  /** The rows that a large clue could take as well. */
  readonly spareRows: number;
};

/** Shows that a word goes on in the next line. It stays text, so it cannot pass for a part of the word. */
const runOn: Slot = {text: '...', kind: 'note'};

/**
 * The largest letters in which the board fits, or null if it must be text. Only what shows from the start
 * counts, so the choice stays the same for a whole round.
 */
export function setLarge(
  slots: readonly Slot[],
  alphabet: string,
  size: Density,
  gallery: Gallery,
): Setting | null {
  if (!size.isLarge) return null;
  const signs = slots.filter(({text, kind}) => kind === 'letter' && keyOf(text) === null);
  const room = size.rows - padShape(size, alphabet).height - (size.isUpright ? 16 : 12);
  const settings = (size.isHuge ? [huge, large, small] : [large, small]).flatMap((face) => {
    const space = face.width - 1;
    const setAt = (pitch: number): Lines & {pitch: number} => ({
      pitch,
      ...boardLines(slots, {letter: () => pitch, space}, size.columns, [runOn]),
    });
    const [loose, tight] = [setAt(face.width + 1), setAt(face.width)];
    const best = loose.splitsWord || loose.lines.length > tight.lines.length ? tight : loose;
    const spareRows = room - best.lines.length * face.rows;
    return spareRows < face.spared ? [] : [{face, space, ...best, spareRows: spareRows + 1}];
  });
  // An upright window has few columns and many rows, so there a long word runs on to the next line.
  const best = settings.find(({splitsWord}) => !splitsWord) ?? (size.isUpright ? settings.at(-1) : undefined);
  if (!best) return null;
  const font = gallery.font(best.face);
  return signs.every(({text}) => font(text)) ? {...best, font} : null;
}

/** A slot's rows, all of one width. A note, and a letter that the font lacks, stay text on the baseline. */
export function shapeOf({text, kind}: Slot, {face, font, pitch, space}: Setting): string[] {
  const textWidth = stringWidth(text);
  const rows = (rowAt: (row: number) => string): string[] =>
    Array.from({length: face.rows}, (_, row) => rowAt(row));
  if (kind === 'space') return rows(() => ' '.repeat(space));
  if (kind === 'fog') return rows((row) => (row > 0 ? '░' : ' ').repeat(pitch));
  if (kind === 'note') return rows((row) => (row === face.baseline ? text : ' '.repeat(textWidth)));
  const [blank, letter] = text === '.' ? [face.dot, face.fullStop] : [face.bar, font(text)];
  const glyph = kind === 'blank' ? blank : letter;
  if (glyph) return rows((row) => (glyph[row] ?? '').padEnd(pitch));
  return rows((row) =>
    row === face.baseline ? `  ${text}${' '.repeat(pitch - 2 - textWidth)}` : ' '.repeat(pitch),
  );
}
