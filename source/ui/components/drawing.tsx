import chalk from 'chalk';
import {Transform} from 'ink';
import type {ReactElement} from 'react';
import {type Tone, theme} from '../theme.ts';

/** Text in one of the theme's colours, for a drawing. */
export function inked(tone: Tone, text: string): string {
  const {color, bold}: {color?: string; bold?: boolean} = theme[tone];
  const pen = color ? chalk.ansi256(Number(color.slice('ansi256('.length, -1))) : chalk;
  return (bold ? pen.bold : pen)(text);
}

/**
 * Finished lines, for the parts that are both large and changed by most keys. Ink lays the page out again whenever
 * a <Text> changes, and visits each box on every frame. Here it sees one block of blanks, which a transform fills.
 */
export function Drawing({lines, width}: {lines: readonly string[]; width: number}): ReactElement {
  const blanks = '\n'.repeat(lines.length - 1) + ' '.repeat(width);
  return <Transform transform={(_, row) => lines[row] ?? ''}>{blanks}</Transform>;
}
