import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import {charactersOf} from '../../engine/letters.ts';
import type {Score} from '../../play/mode.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import type {Density} from '../density.ts';
import {large} from '../large-letters.ts';
import {clip} from '../text.ts';

export type CardStyle = {readonly width: number; readonly hasLargeNames: boolean};

const nameGap = '   ';
const widestWithoutName = 23;

/** The cards that fit in `room` columns each, or null if none do. Two figures are allowed for from the start. */
export function cardStyle(size: Density, scores: readonly Score[], room: number): CardStyle | null {
  const figures = large.width * Math.max(2, ...scores.map(({points}) => `${points}`.length));
  const names = large.width * Math.max(...scores.map(({name}) => charactersOf(name).length));
  const whole = names + nameGap.length + figures + 1;
  // Names are large only where the word is larger still.
  if (size.isHuge && whole <= room) return {width: whole, hasLargeNames: true};
  const width = Math.min(widestWithoutName, Math.floor(room));
  return size.isLarge && figures < width ? {width, hasLargeNames: false} : null;
}

/** Each side's points in large figures over its name. The card of the side whose turn it is is solid. */
export function ScoreCards({
  scores,
  width,
  hasLargeNames,
}: CardStyle & {scores: readonly Score[]}): ReactElement {
  const font = useToolkit().gallery.font(large);
  const rowOf = (text: string, row: number): string =>
    charactersOf(text)
      .map((character) => font(character)?.[row] ?? ' '.repeat(large.width))
      .join('');
  const centred = (text: string): string => {
    const margins = width - stringWidth(text);
    return ' '.repeat(Math.ceil(margins / 2)) + text + ' '.repeat(Math.floor(margins / 2));
  };

  function draw({name, points, hasTurn}: Score): string {
    const isNamed =
      hasLargeNames && charactersOf(name).every((character) => character === ' ' || font(character));
    // The font's zero looks like a diamond, so the letter O is drawn instead.
    const digits = `${points}`.replaceAll('0', 'O');
    const figure = Array.from(
      {length: large.rows},
      (_, row) => (isNamed ? rowOf(name, row) + nameGap : '') + rowOf(digits, row),
    );
    const label = hasTurn ? `> ${clip(name, width - 4)} <` : clip(name, width - 2);
    return [...figure, label].map((row) => colours[hasTurn ? 'turn' : 'chosen'](centred(row))).join('\n');
  }

  return (
    <Box>
      {scores.map((score) => (
        <Text key={score.name}>{draw(score)}</Text>
      ))}
    </Box>
  );
}
