import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Score} from '../../play/mode.ts';
import {useToolkit} from '../contexts.ts';
import type {Density} from '../density.ts';
import {useTextWidth} from '../hooks/use-text-width.ts';
import {clip} from '../text.ts';
import {theme} from '../theme.ts';
import {type Flanks, flankWidth} from './flanked.tsx';
import {cardStyle, ScoreCards} from './score-cards.tsx';

/** The side whose turn it is stands in reverse between arrows, so that it shows without colour. */
export function ScoreLine({scores}: {scores?: readonly Score[]}): ReactElement | null {
  const {size} = useToolkit();
  const width = useTextWidth(size.columns + 2) - 2;
  if (!scores) return null;
  const nameWidth = Math.max(3, Math.floor((size.columns - 4) / scores.length) - 5);
  return (
    <Box
      width={width}
      flexWrap="wrap"
      justifyContent="center"
      columnGap={width >= 60 ? 4 : scores.length < 4 ? 2 : 1}
    >
      {scores.map(({name, points, hasTurn}) => {
        // "Player 1 0" would read as ten.
        const text = `${clip(name, nameWidth)}${/\d$/.test(name) ? ':' : ''} ${points}`;
        return (
          <Text key={name} {...theme[hasTurn ? 'turn' : 'strong']}>
            {hasTurn ? `> ${text} <` : text}
          </Text>
        );
      })}
    </Box>
  );
}

/** The scores across the page, as large as the window allows. */
export function Scoreboard({scores = []}: {scores?: readonly Score[]}): ReactElement | null {
  const {size} = useToolkit();
  const style = cardStyle(size, scores, useTextWidth() / scores.length);
  if (scores.length === 0) return null;
  return style && scores.length > 1 ? (
    <ScoreCards scores={scores} {...style} />
  ) : (
    <ScoreLine scores={scores} />
  );
}

/**
 * Whether the scores belong to teams or rivals. Otherwise they are one player's figures, which are never drawn
 * large.
 */
export const areSides = (scores?: readonly Score[]): boolean => scores?.[0]?.hasTurn !== undefined;

/** Half of the sides left of a column and half right of it, where they cost the picture no rows. Null if they do not fit. */
export function cardsBeside(size: Density, middle: number, scores: readonly Score[] = []): Flanks | null {
  const half = Math.ceil(scores.length / 2);
  const style = areSides(scores) ? cardStyle(size, scores, flankWidth(size, middle) / half) : null;
  return (
    style && {
      left: <ScoreCards scores={scores.slice(0, half)} {...style} />,
      right: <ScoreCards scores={scores.slice(half)} {...style} />,
    }
  );
}
