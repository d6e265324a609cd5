import stringWidth from 'string-width';
import {total} from '../engine/collections.ts';
import {charactersOf, keysOpening} from '../engine/letters.ts';
import type {View} from '../engine/view.ts';
import {evenLines} from './packing.ts';

/** One character of the board. `found` is the last guess's letter, and `missed` one that was never found. */
export type Slot = {
  readonly text: string;
  readonly kind: 'letter' | 'found' | 'missed' | 'blank' | 'space' | 'note' | 'fog';
};

/** Once the round is over, the answer fills the blanks. */
export function slotsOf(view: View, blank: string, justFound: string | null = null): Slot[] {
  const {cells, isNote, entry} = view;
  const answer = charactersOf(entry?.answer ?? '');
  const fogFrom = view.isFogged ? cells.findLastIndex((cell) => cell !== '~') + 1 : Infinity;
  return cells.map((text, index): Slot => {
    if (text === null)
      return entry ? {text: answer[index] ?? '', kind: 'missed'} : {text: blank, kind: 'blank'};
    if (index >= fogFrom) return {text, kind: 'fog'};
    if (isNote[index] || (text === ' ' && isNote[index - 1] && isNote[index + 1]))
      return {text, kind: 'note'};
    if (text === ' ') return {text, kind: 'space'};
    return {
      text,
      kind: justFound !== null && keysOpening(text, view).includes(justFound) ? 'found' : 'letter',
    };
  });
}

/** The columns that a letter takes with the gap after it, and those that a space adds. */
type Spacing = {readonly letter: (text: string) => number; readonly space: number};

function widthOf(slots: readonly Slot[], {letter, space}: Spacing): number {
  return total(
    slots.map(({text, kind}) =>
      kind === 'note' ? stringWidth(text) : kind === 'space' ? space : letter(text),
    ),
  );
}

const trimmed = (slots: readonly Slot[]): Slot[] =>
  slots.slice(0, slots.findLastIndex(({text}) => text !== ' ') + 1);

/** `splitsWord` tells that a word was too long for a line, and had to be broken. */
export type Lines = {
  readonly lines: readonly Slot[][];
  readonly widths: readonly number[];
  readonly splitsWord: boolean;
};

/** Lines break between words. A word that must be broken has `mark` at each break. */
export function boardLines(
  slots: readonly Slot[],
  spacing: Spacing,
  width: number,
  mark: readonly Slot[] = [],
): Lines {
  const whole = widthOf(slots, spacing);
  if (whole <= width) return {lines: [[...slots]], widths: [whole], splitsWord: false};
  const words: Slot[][] = [[]];
  for (const slot of slots) {
    words.at(-1)?.push(slot);
    if (slot.text === ' ') words.push([]);
  }
  const pieces = words.flatMap((word) =>
    widthOf(trimmed(word), spacing) <= width
      ? [word]
      : evenLines(word, (slot) => widthOf([slot], spacing), width - widthOf(mark, spacing)).map(
          (piece, place, all) => (place < all.length - 1 ? [...piece, ...mark] : piece),
        ),
  );
  // Each piece is measured with one space after it, which the end of a line does not need.
  const measure = (piece: Slot[]): number =>
    widthOf(trimmed(piece), spacing) + (piece.at(-1)?.kind === 'note' ? 1 : spacing.space);
  const lines = evenLines(pieces, measure, width + 1).map((line) => trimmed(line.flat()));
  return {
    lines,
    widths: lines.map((line) => widthOf(line, spacing)),
    splitsWord: pieces.length > words.length,
  };
}
