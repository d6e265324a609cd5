import {Box, Transform} from 'ink';
import type {ReactElement} from 'react';
import {drawScene, type Shot} from '../../scene/index.ts';
import {useAnimation} from '../hooks/use-animation.ts';
import {useSurroundings} from '../surroundings.ts';

/** What a screen asks for. A reaction plays each time that its `to` changes. */
export type Tableau = Omit<Shot, 'width' | 'height' | 'time' | 'reaction'> & {
  readonly reaction?: {readonly kind: 'hit' | 'miss'; readonly to: unknown};
};

const longestReaction = 1000;

export function Picture({
  tableau,
  width,
  height,
}: {
  tableau: Tableau;
  width: number;
  height: number;
}): ReactElement {
  const {gallery} = useSurroundings();
  const time = useAnimation(tableau.scene);
  const age = useAnimation(tableau.reaction?.to, longestReaction);
  const reaction = tableau.reaction && age < Infinity ? {kind: tableau.reaction.kind, age} : undefined;
  const lines = drawScene(gallery, {...tableau, width, height, time, reaction});
  // Ink measures every new text and keeps it for good. A transform is neither measured nor kept.
  return (
    <Box width={width} height={height} flexShrink={0}>
      <Transform transform={(_, row) => lines[row] ?? ''}>{`${'\n'.repeat(height - 1)} `}</Transform>
    </Box>
  );
}
