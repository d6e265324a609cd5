import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Score} from '../../modes/mode.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {clip} from '../text.ts';

/** The side whose turn it is stands in reverse between arrows, so that it shows without colour. */
export function Scoreboard({scores}: {scores?: readonly Score[]}): ReactElement | null {
  const {size} = useToolkit();
  if (!scores) return null;
  const nameWidth = Math.max(3, Math.floor((size.columns - 4) / scores.length) - 5);
  return (
    <Box flexWrap="wrap" justifyContent="center" columnGap={size.columns < 60 ? 1 : 4}>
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
