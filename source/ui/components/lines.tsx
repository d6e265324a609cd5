import {Transform} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'string-width';

type Props = {readonly lines: readonly string[]; readonly width?: number};

/**
 * Lines that need no wrapping. Ink lays the page out again whenever a <Text> changes. Here it sees only
 * blanks, which a transform fills, so new text of the same size costs no layout.
 */
export function Lines({
  lines,
  width = Math.max(0, ...lines.map((line) => stringWidth(line))),
}: Props): ReactElement {
  const blanks = '\n'.repeat(Math.max(0, lines.length - 1)) + ' '.repeat(Math.max(1, width));
  return <Transform transform={(_, row) => lines[row] ?? ''}>{blanks}</Transform>;
}
