import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Tool} from '../../engine/moves.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {Clickable} from './clickable.tsx';

/** The tools in the hold, each with its digit key. */
export function ToolBar({tools}: {tools: readonly Tool[]}): ReactElement | null {
  const {say} = useToolkit();
  if (tools.length === 0) return null;
  return (
    <Box flexWrap="wrap" justifyContent="center" columnGap={2}>
      {tools.map((tool, place) => (
        <Clickable key={place} keyAt={() => ({name: 'digit', text: `${place + 1}`})}>
          <Text>{`${colours.chosen(`[${place + 1}]`)} ${say.tools.names[tool]}`}</Text>
        </Clickable>
      ))}
    </Box>
  );
}
