import {Box, Text} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import stringWidth from 'string-width';
import type {Score} from '../../modes/mode.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {useTextWidth} from '../hooks/use-text-width.ts';
import {large} from '../large-letters.ts';
import {isLarge, type WindowSize} from '../sizes.ts';
import {clip} from '../text.ts';
import {Flanked, flankWidth} from './flanked.tsx';

/** The side whose turn it is stands in reverse between arrows, so that it shows without colour. */
export function ScoreLine({scores}: {scores?: readonly Score[]}): ReactElement | null {
  const {size} = useToolkit();
  const width = useTextWidth(size.columns);
  if (!scores) return null;
  const nameWidth = Math.max(3, Math.floor((size.columns - 4) / scores.length) - 5);
  return (
    <Box
      width={width}
      flexWrap="wrap"
      justifyContent="center"
      columnGap={size.columns < 60 ? 1 : width < 60 ? 2 : 4}
    >
      {scores.map(({name, points, hasTurn}) => {
        const text = `${clip(name, nameWidth)} ${points}`;
        return (
          <Text key={name}>
            {hasTurn ? colours.chosen(colours.inverse(`> ${text} <`)) : colours.strong(text)}
          </Text>
        );
      })}
    </Box>
  );
}

/** Digits reach no lower than the baseline. */
const digitRows = large.baseline + 1;

const cardWidth = (room: number, count: number): number => Math.min(23, Math.floor(room / count));

function cardsFit(scores: readonly Score[], width: number): boolean {
  return scores.every(({points}) => Math.max(2, `${points}`.length) * large.width < width);
}

/** Each side's points in large figures over its name. The card of the side whose turn it is is solid. */
function Cards({scores, width}: {scores: readonly Score[]; width: number}): ReactElement {
  const font = useToolkit().gallery.font(large);
  const centred = (text: string): string => {
    const margins = width - stringWidth(text);
    return ' '.repeat(Math.ceil(margins / 2)) + text + ' '.repeat(Math.floor(margins / 2));
  };
  return (
    <Box>
      {scores.map(({name, points, hasTurn}) => {
        const figure = Array.from({length: digitRows}, (_, row) =>
          [...`${points}`].map((digit) => font(digit)?.[row]).join(''),
        );
        const label = hasTurn ? `> ${clip(name, width - 4)} <` : clip(name, width - 2);
        const paint = (row: string): string => colours[hasTurn ? 'turn' : 'chosen'](row);
        return (
          <Text key={name}>
            {[...figure.map(centred), colours.strong(centred(label))].map(paint).join('\n')}
          </Text>
        );
      })}
    </Box>
  );
}

/** The scores across the page, as large as the window allows. */
export function Scoreboard({scores}: {scores?: readonly Score[]}): ReactElement | null {
  const {size} = useToolkit();
  const width = cardWidth(useTextWidth(), scores?.length ?? 1);
  return scores && scores.length > 1 && isLarge(size) && cardsFit(scores, width) ? (
    <Cards scores={scores} width={width} />
  ) : (
    <ScoreLine scores={scores} />
  );
}

const flankCardWidth = (size: WindowSize, middle: number, {length}: readonly Score[]): number =>
  cardWidth(flankWidth(size, middle), Math.ceil(length / 2));

/** Sides take turns. Other scores are one player's figures, which must not outshine the word. */
export const areSides = (scores?: readonly Score[]): boolean => scores?.[0]?.hasTurn !== undefined;

export function canFlank(
  size: WindowSize,
  middle: number,
  scores?: readonly Score[],
): scores is readonly Score[] {
  return (
    scores !== undefined &&
    areSides(scores) &&
    isLarge(size) &&
    cardsFit(scores, flankCardWidth(size, middle, scores))
  );
}

type Props = {
  readonly scores: readonly Score[];
  readonly width: number;
  readonly minHeight?: number;
  readonly children: ReactNode;
};

/** Half of the sides stand left of a column and half right of it, where they cost the picture no rows. */
export function BetweenScores({scores, ...middle}: Props): ReactElement {
  const width = flankCardWidth(useToolkit().size, middle.width, scores);
  const half = Math.ceil(scores.length / 2);
  return (
    <Flanked
      {...middle}
      left={<Cards scores={scores.slice(0, half)} width={width} />}
      right={<Cards scores={scores.slice(half)} width={width} />}
    />
  );
}
