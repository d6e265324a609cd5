import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Tool} from '../../engine/moves.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {Clickable} from './clickable.tsx';

/** The tools in the hold, each with its digit key and what it does. A small window has room only for the names. */
export function ToolBar({tools}: {tools: readonly Tool[]}): ReactElement | null {
  const {say, size} = useToolkit();
  if (tools.length === 0) return null;
  const {names, brief, described} = say.tools;
  const labelOf = (tool: Tool): string =>
    size.isCompact ? names[tool] : described(names[tool], colours.quiet(brief[tool]));
  return (
    <Box flexWrap="wrap" justifyContent="center" columnGap={2}>
      {tools.map((tool, place) => (
        <Clickable key={place} keyAt={() => ({name: 'digit', text: `${place + 1}`})}>
          <Text>{`${colours.chosen(`[${place + 1}]`)} ${labelOf(tool)}`}</Text>
        </Clickable>
      ))}
    </Box>
  );
}
