import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import {filled} from './packing.ts';

/** Centred text looks best in lines of about the same length. */
export function wrap(text: string, width: number): string[] {
  const length = stringWidth(text);
  if (length <= width) return [text];
  // French sets a space beside some signs, where a line must not break.
  const glued = text.replace(/ (?=[:;!?»](?: |$))|(?<=(?:^| )«) /g, '\u00a0');
  const words = glued.split(' ');
  // wrap-ansi is slow, and only colours, odd spacing and words longer than a line need it.
  const isPlain = (columns: number): boolean =>
    words.every((word) => /^[^\x1b\n]+$/.test(word) && stringWidth(word) <= columns);
  const linesOf = (columns: number): string[] =>
    (isPlain(columns) ? flow(words, ' ', columns) : wrapAnsi(glued, columns, {hard: true}).split('\n')).map(
      (line) => line.replaceAll('\u00a0', ' '),
    );
  const full = linesOf(width);
  const even = linesOf(Math.min(width, Math.ceil(length / full.length) + 6));
  return even.length > full.length ? full : even;
}

/** Lines as they are written, broken only where they must be, so that a code can be read off whole. */
export const wrapWhole = (text: string, width: number): string[] =>
  wrapAnsi(text, width, {hard: true}).split('\n');

export function clip(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const [start = ''] = wrapAnsi(text, Math.max(1, width - 2), {hard: true, wordWrap: false}).split('\n');
  return `${start}..`;
}

/** Names such as "Spelling week 1" and "Spelling week 2" differ at the end, so that part stays. */
export function clipName(name: string, width: number): string {
  if (stringWidth(name) <= width) return name;
  const end = [...name].slice(-Math.floor(width / 4)).join('');
  return clip(name, width - stringWidth(end)) + end;
}

/** Wraps into at most `height` lines, and shows when there was more. */
export function wrapWithin(text: string, width: number, height: number): string[] {
  const lines = wrap(text, width);
  if (lines.length <= height) return lines;
  const kept = Math.max(0, height - 1);
  return [...lines.slice(0, kept), clip(lines.slice(kept).join(' '), width)];
}

/** Fills lines with pieces that must not be split. */
export function flow(pieces: readonly string[], gap: string, width: number): string[] {
  const lines = filled(pieces, (piece) => stringWidth(piece) + gap.length, width + gap.length);
  return lines.map((line) => line.join(gap));
}

/** What the cursor is on differs in its characters too, for terminals without colour. */
export const marked = (label: string, isChosen: boolean): string => `${isChosen ? '>' : ' '} ${label}`;

export function chunked<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({length: Math.ceil(items.length / size)}, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
