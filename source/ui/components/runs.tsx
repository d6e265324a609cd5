import {Text} from 'ink';
import type {ReactElement} from 'react';
import {type Tone, theme} from '../theme.ts';

export type Piece = readonly [tone: Tone, text: string];

/** Text in several tones. Neighbours in one tone are joined, as each `<Text>` costs time on every frame. */
export function Runs({pieces}: {pieces: readonly Piece[]}): ReactElement {
  const runs: Array<[Tone, string]> = [];
  for (const [tone, text] of pieces) {
    const last = runs.at(-1);
    if (last?.[0] === tone) last[1] += text;
    else runs.push([tone, text]);
  }
  return (
    <Text>
      {runs.map(([tone, text], index) =>
        tone === 'plain' ? (
          text
        ) : (
          <Text key={index} {...theme[tone]}>
            {text}
          </Text>
        ),
      )}
    </Text>
  );
}
