import {Box} from 'ink';
import {type ReactElement, useEffect} from 'react';
import {smallest, type WindowSize} from '../layout.ts';
import {useSurroundings} from '../surroundings.ts';
import {wrap} from '../text.ts';
import {Lines} from './lines.tsx';

export function isTooSmall({columns, rows}: WindowSize): boolean {
  return columns < smallest.columns || rows < smallest.rows;
}

/** While this shows, keys do nothing: a guess made blind could cost a life. */
export function Cramped({size}: {size: WindowSize}): ReactElement {
  const {isCramped} = useSurroundings();
  useEffect(() => {
    isCramped.current = true;
    return () => {
      isCramped.current = false;
    };
  }, [isCramped]);
  const least = isTooSmall(size) ? `, at least ${smallest.columns}x${smallest.rows}` : '';
  const lines = wrap(`Needs more room${least}. Enlarge the window; nothing is lost.`, size.columns);
  return (
    <Box
      width={size.columns}
      height={size.rows}
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
    >
      <Lines lines={lines.slice(0, size.rows)} />
    </Box>
  );
}
