import type {Options} from './options.ts';
import type {Sprite} from './sheet.ts';

/** `ends` is a left corner, a character to repeat and a right corner. */
const border = (ends: string | undefined, width: number): string[] =>
  ends ? [ends.charAt(0) + ends.charAt(1).repeat(Math.max(0, width - 2)) + ends.charAt(2)] : [];

/** Words as a sprite, in a bubble or on a sign that grows to fit them. */
export function speechSprite(words: string, {ink = 'w', sides, over, under}: Options): Sprite {
  const text = words.normalize();
  const row = sides ? `${sides.charAt(0)} ${text} ${sides.charAt(1)}` : text;
  const picture = [...border(over, row.length), row, ...border(under, row.length)];
  const mask = picture.map(() => ink.repeat(row.length));
  return {frames: [{duration: 1, picture, mask}], width: row.length, height: picture.length, duration: 1};
}
