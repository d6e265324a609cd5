import {Size} from 'cfonts/lib/Size.js';
import {Box, Text} from 'ink';
import BigText from 'ink-big-text';
import {colours} from '../colours.ts';
import type {Part, WindowSize} from '../layout.ts';

// cfonts would wrap to the window's width at start-up, whatever it is later. We choose a font that fits.
Object.assign(Size, {width: Infinity});

/** Leaves out the blank lines around the text; ink-big-text passes it on but does not declare it. */
const spaceless = {spaceless: true};

export function titlePart({columns, rows}: WindowSize): Part {
  const isGrand = columns >= 104 && rows >= 36;
  const isNarrow = columns < 48;
  const margin = rows >= 24 ? 1 : 0;
  const node = (
    <Box marginTop={margin}>
      {isNarrow && <Text>{colours.brand('WORD')}</Text>}
      <Text color="ansi256(134)">
        <BigText
          text={isNarrow ? 'Kraken' : 'Word Kraken'}
          font={isGrand ? 'block' : 'tiny'}
          {...spaceless}
        />
      </Text>
    </Box>
  );
  return {need: 'vital', height: (isGrand ? 6 : 2) + 2 * margin, node};
}
