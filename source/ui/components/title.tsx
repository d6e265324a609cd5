import {Box, Text} from 'ink';
import {memo, type NamedExoticComponent} from 'react';
import {useToolkit} from '../contexts.ts';
import {theme} from '../theme.ts';
import {BigText} from './big-text.tsx';

export const Title: NamedExoticComponent = memo(() => {
  const {title, isLarge, isCompact} = useToolkit().size;
  return (
    <Box marginTop={isLarge ? 1 : 0} marginBottom={isCompact ? 0 : 1} justifyContent="center">
      {title === 'short' && <Text {...theme.brand}>WORD</Text>}
      <BigText text={title === 'short' ? 'Kraken' : 'Word Kraken'} isLarge={title === 'large'} />
    </Box>
  );
});
