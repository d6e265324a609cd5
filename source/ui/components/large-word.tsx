import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {type Setting, shapeOf} from '../large-letters.ts';
import type {Slot} from '../slots.ts';
import {type Tone, theme} from '../theme.ts';
import {Drawing, inked} from './drawing.tsx';

const tones: Record<Slot['kind'], Tone> = {
  letter: 'plain',
  space: 'plain',
  found: 'good',
  missed: 'bad',
  blank: 'chosen',
  note: 'quiet',
  fog: 'plain',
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
      {setting.lines.map((line, index) => {
        if (line.every(({kind}) => kind === 'note'))
          return (
            <Text key={index} {...theme.quiet}>
              {line.map(({text}) => text).join('')}
            </Text>
          );
        const shapes = line.map((slot) => {
          const shape = shapeOf(slot, setting);
          const mark = (slot.kind === 'missed' ? marks : '').padEnd(shape[0]?.length ?? 0);
          return [...shape, mark].map((row) =>
            inked(isFlashing && slot.kind === 'found' ? 'glow' : tones[slot.kind], row),
          );
        });
        const length = setting.face.rows + (line.some(({kind}) => kind === 'missed') ? 1 : 0);
        const lines = Array.from({length}, (_, row) => shapes.map((shape) => shape[row]).join(''));
        return <Drawing key={index} lines={lines} />;
      })}
    </Box>
  );
}
