import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {type Setting, shapeOf} from '../large-letters.ts';
import type {Slot} from '../slots.ts';
import {type Tone, theme} from '../theme.ts';

const tones: Record<Slot['kind'], Tone> = {
  letter: 'plain',
  space: 'plain',
  found: 'good',
  missed: 'bad',
  blank: 'chosen',
  note: 'quiet',
};

type Props = {readonly setting: Setting; readonly isFlashing?: boolean};

/**
 * The board in large letters, with marks under those that were never found. A new letter glows, and is not
 * reversed: its strokes would run into the paper around it.
 */
export function LargeWord({setting, isFlashing}: Props): ReactElement {
  const marks = '^'.repeat(setting.face.width - 1);
  return (
    <Box flexDirection="column" alignItems="center">
      {setting.lines.map((line, index) => (
        <Box key={index}>
          {line.map((slot, place) => (
            <Text key={place} {...theme[isFlashing && slot.kind === 'found' ? 'glow' : tones[slot.kind]]}>
              {[...shapeOf(slot, setting), ...(slot.kind === 'missed' ? [marks] : [])].join('\n')}
            </Text>
          ))}
        </Box>
      ))}
    </Box>
  );
}
