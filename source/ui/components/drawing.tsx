import chalk, {type ChalkInstance} from 'chalk';
import {type TextProps, Transform} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import {getOrCreate} from '../../engine/collections.ts';
import {type Tone, theme} from '../theme.ts';

// Ink lays the page out again whenever a <Text> changes, and colours each one anew on every frame. With a round's
// picture, word, pad and header made of them, a key took a third to a half longer. So those are finished lines.

const pens = new Map<Tone, ChalkInstance>();

function penFor({color, backgroundColor, bold, inverse}: TextProps): ChalkInstance {
  const numberOf = (name: string): number => Number(name.slice('ansi256('.length, -1));
  let pen = color ? chalk.ansi256(numberOf(color)) : chalk;
  if (backgroundColor) pen = pen.bgAnsi256(numberOf(backgroundColor));
  if (inverse) pen = pen.inverse;
  return bold ? pen.bold : pen;
}

/** Text in one of the theme's tones. */
export function inked(tone: Tone, text: string): string {
  return getOrCreate(pens, tone, () => penFor(theme[tone]))(text);
}

type Props = {readonly lines: readonly string[]; readonly width?: number};

/** Ink sees only blanks, which a transform fills, so new lines of the same size cost no layout. */
export function Drawing({
  lines,
  width = Math.max(...lines.map((line) => stringWidth(line))),
}: Props): ReactElement {
  const blanks = '\n'.repeat(lines.length - 1) + ' '.repeat(width);
  return <Transform transform={(_, row) => lines[row] ?? ''}>{blanks}</Transform>;
}
