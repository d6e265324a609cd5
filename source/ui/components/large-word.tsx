import {Box} from 'ink';
import type {ReactElement} from 'react';
import {colours} from '../colours.ts';
import {type Setting, shapeOf} from '../large-letters.ts';
import type {Slot} from '../slots.ts';
import {Lines} from './lines.tsx';

const paints: Record<Slot['kind'], (text: string) => string> = {
  letter: String,
  space: String,
  found: colours.good,
  missed: colours.bad,
  blank: colours.chosen,
  note: colours.quiet,
};

function drawLine(line: readonly Slot[], setting: Setting, isFlashing: boolean): string[] {
  const {face, pitch} = setting;
  const shapes = line.map((slot) => {
    const shape = shapeOf(slot, setting);
    const mark =
      slot.kind === 'missed' ? '^'.repeat(face.width - 1).padEnd(pitch) : shape[0]?.replace(/./g, ' ');
    const paint =
      isFlashing && slot.kind === 'found'
        ? (row: string) => colours.good(colours.inverse(row))
        : paints[slot.kind];
    return [...shape, mark ?? ''].map((row) => paint(row));
  });
  const rows = face.rows + (line.some(({kind}) => kind === 'missed') ? 1 : 0);
  return Array.from({length: rows}, (_, row) => ` ${shapes.map((shape) => shape[row]).join('')}`);
}

/** The board in large letters. A row of marks points at those that were never found. */
export function LargeWord({
  setting,
  isFlashing = false,
}: {
  setting: Setting;
  isFlashing?: boolean;
}): ReactElement {
  return (
    <Box flexDirection="column" alignItems="center">
      {setting.lines.map((line, index) => (
        <Lines key={index} lines={drawLine(line, setting, isFlashing)} />
      ))}
    </Box>
  );
}
