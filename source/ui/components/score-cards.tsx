import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import {charactersOf} from '../../engine/letters.ts';
import type {Score} from '../../play/mode.ts';
import {useToolkit} from '../contexts.ts';
import type {Density} from '../density.ts';
import {canSet, large, rowsOf} from '../large-letters.ts';
import {clip} from '../text.ts';
import {theme} from '../theme.ts';

type CardStyle = {readonly width: number; readonly hasLargeNames: boolean};

const nameGap = '   ';
const widestWithoutName = 23;

/** The cards that fit in `room` columns each, or null if none do. Two figures are allowed for from the start. */
export function cardStyle(size: Density, scores: readonly Score[], room: number): CardStyle | null {
  const figures = large.width * Math.max(2, ...scores.map(({points}) => `${points}`.length));
  const names = large.width * Math.max(...scores.map(({name}) => charactersOf(name).length));
  const whole = names + nameGap.length + figures + 1;
  // Names are large only where the word is larger still, and where no figure of theirs could pass for points.
  if (size.isHuge && whole <= room && !scores.some(({name}) => /\d/.test(name)))
    return {width: whole, hasLargeNames: true};
  const width = Math.min(widestWithoutName, Math.floor(room));
  return size.isLarge && figures < width ? {width, hasLargeNames: false} : null;
}

/** Each side's points in large figures over its name. The card of the side whose turn it is is solid. */
export function ScoreCards({
  scores,
  width,
  hasLargeNames,
}: CardStyle & {scores: readonly Score[]}): ReactElement {
  const {gallery} = useToolkit();
  // The margins are part of the text, so that they are reversed with it.
  const centred = (text: string): string => {
    const margins = width - stringWidth(text);
    return ' '.repeat(Math.ceil(margins / 2)) + text + ' '.repeat(Math.floor(margins / 2));
  };

  function draw({name, points, hasTurn}: Score): string {
    const names = hasLargeNames && canSet(name, large, gallery) ? rowsOf(name, large, gallery) : null;
    // The font's zero looks like a diamond, so the letter O is drawn instead.
    const figure = rowsOf(`${points}`.replaceAll('0', 'O'), large, gallery).map(
      (row, index) => (names ? names[index] + nameGap : '') + row,
    );
    const label = hasTurn ? `> ${clip(name, width - 4)} <` : clip(names ? '' : name, width - 2);
    return [...figure, label].map(centred).join('\n');
  }

  return (
    <Box>
      {scores.map((score) => (
        <Text key={score.name} {...theme[score.hasTurn ? 'turn' : 'chosen']}>
          {draw(score)}
        </Text>
      ))}
    </Box>
  );
}
