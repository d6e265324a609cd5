import {Size} from 'cfonts/lib/Size.js';
import {Box, Text} from 'ink';
import BigText from 'ink-big-text';
import {memo, type NamedExoticComponent} from 'react';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';

// cfonts would wrap to the window's width at start-up, whatever it is later. We choose a font that fits.
Object.assign(Size, {width: Infinity});

/** Leaves out the blank lines around the text; ink-big-text passes it on but does not declare it. */
const spaceless = {spaceless: true};

export const Title: NamedExoticComponent = memo(() => {
  const {columns, rows} = useToolkit().size;
  const isNarrow = columns < 48;
  const font = columns >= 100 && rows >= 32 ? 'block' : 'tiny';
  return (
    <Box marginTop={rows >= 26 ? 1 : 0} marginBottom={rows >= 24 ? 1 : 0} justifyContent="center">
      {isNarrow && <Text>{colours.brand('WORD')}</Text>}
      <Text color="ansi256(134)">
        <BigText text={isNarrow ? 'Kraken' : 'Word Kraken'} font={font} {...spaceless} />
      </Text>
    </Box>
  );
});
