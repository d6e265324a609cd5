import {Text} from 'ink';
import type {ReactElement} from 'react';
import type {Need, Part} from '../layout.ts';

export function Lines({lines}: {lines: readonly string[]}): ReactElement {
  return (
    <>
      {lines.map((line, row) => (
        <Text key={row}>{line || ' '}</Text>
      ))}
    </>
  );
}

export function linesPart(
  need: Need,
  lines: readonly string[],
  paint: (line: string) => string = String,
): Part {
  return {need, height: lines.length, node: <Lines lines={lines.map((line) => paint(line))} />};
}
