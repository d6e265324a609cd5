import {Box, Text} from 'ink';
import {memo, type NamedExoticComponent} from 'react';
import {useToolkit} from '../contexts.ts';
import {theme} from '../theme.ts';
import {BigText} from './big-text.tsx';

export const Title: NamedExoticComponent = memo(() => {
  const {title, gap} = useToolkit().size;
  return (
    <Box marginTop={gap} justifyContent="center">
      {title === 'short' && <Text {...theme.brand}>WORD</Text>}
      <BigText text={title === 'short' ? 'Kraken' : 'Word Kraken'} isLarge={title === 'large'} />
    </Box>
  );
});
