import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {keyedTools, type View} from '../../engine/view.ts';
import {toolName, toolTexts} from '../../play/narration.ts';
import {useToolkit} from '../contexts.ts';
import {frame, theme} from '../theme.ts';
import {Clickable} from './clickable.tsx';

/** The tools in the hold, each with its digit key and what it does. A small window has room only for the names. */
export function ToolBar({view}: {view: View}): ReactElement {
  const {say, size} = useToolkit();
  const isBrief = size.isCompact || size.isNarrow;
  return (
    <Box flexWrap="wrap" justifyContent="center" columnGap={size.isUpright ? 0 : 2}>
      {keyedTools(view).map(({key, tool, count}) => {
        const name = toolName(tool, count, say);
        return (
          <Clickable key={key} {...(size.isUpright && frame)} keyAt={() => ({name: 'digit', text: key})}>
            <Text>
              <Text {...theme.chosen}>[{key}]</Text>{' '}
              {isBrief ? name : say.tools.described(name, toolTexts(tool, view.rules, say).brief)}
            </Text>
          </Clickable>
        );
      })}
    </Box>
  );
}
