import {Box, Text} from 'ink';
import {type ReactElement, useEffect} from 'react';
import {useToolkit} from '../contexts.ts';
import {smallest} from '../density.ts';
import {wrap} from '../text.ts';

/** While this shows, keys do nothing: a guess made blind could cost a life. */
export function Cramped(): ReactElement {
  const {isCramped, size, say} = useToolkit();
  useEffect(() => {
    isCramped.current = true;
    return () => {
      isCramped.current = false;
    };
  }, [isCramped]);
  const text = size.isTooSmall
    ? say.menus.needsSize(`${smallest.columns}x${smallest.rows}`)
    : say.menus.needsRoom;
  return (
    <Box width={size.columns} height={size.rows} alignItems="center" justifyContent="center">
      <Text>{wrap(text, size.columns).slice(0, size.rows).join('\n')}</Text>
    </Box>
  );
}
