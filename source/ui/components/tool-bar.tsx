import {Box} from 'ink';
import type {ReactElement} from 'react';
import type {Tool} from '../../engine/moves.ts';
import {useToolkit} from '../contexts.ts';
import {frame} from '../theme.ts';
import {Clickable} from './clickable.tsx';
import {Runs} from './runs.tsx';

/** The tools in the hold, each with its digit key and what it does. A small window has room only for the names. */
export function ToolBar({tools}: {tools: readonly Tool[]}): ReactElement | null {
  const {say, size} = useToolkit();
  if (tools.length === 0) return null;
  const {names, brief, described} = say.tools;
  const labelOf = (tool: Tool): string =>
    size.isCompact || size.isNarrow ? names[tool] : described(names[tool], brief[tool]);
  return (
    <Box flexWrap="wrap" justifyContent="center" columnGap={size.isUpright ? 0 : 2}>
      {tools.map((tool, place) => (
        <Clickable
          key={place}
          {...(size.isUpright && frame)}
          keyAt={() => ({name: 'digit', text: `${place + 1}`})}
        >
          <Runs
            pieces={[
              ['chosen', `[${place + 1}] `],
              ['plain', labelOf(tool)],
            ]}
          />
        </Clickable>
      ))}
    </Box>
  );
}
