import {type ReactElement, useContext, useMemo} from 'react';
import {drawScene, longestReaction, type Shot} from '../../scene/index.ts';
import {useToolkit} from '../contexts.ts';
import {useAnimation} from '../hooks/use-animation.ts';
import {FitContext} from '../hooks/use-fit.ts';
import {Drawing} from './drawing.tsx';

type Props = Omit<Shot, 'width' | 'height' | 'time' | 'words' | 'reaction'> & {
  /** Plays once for each new `turn`. */
  readonly reaction?: Omit<NonNullable<Shot['reaction']>, 'age'>;
  readonly turn?: number;
};

/** An animated picture, as wide as the window and as high as the page allows. */
export function Scene({reaction: cause, turn, ...shot}: Props): ReactElement | false {
  const {gallery, size, say} = useToolkit();
  const width = size.columns;
  const height = useContext(FitContext)?.sceneHeight ?? 0;
  const time = useAnimation(shot.scene);
  const age = useAnimation(turn, longestReaction);
  const reaction = cause && age < Infinity ? {...cause, age} : undefined;
  // As text, two shots that are alike compare equal, so a key that leaves the picture alone does not redraw it.
  const key = JSON.stringify([shot, time, reaction]);
  const lines = useMemo(
    () => height > 0 && drawScene(gallery, {...shot, words: say.art.words, width, height, time, reaction}),
    [gallery, say, width, height, key],
  );
  return lines && <Drawing lines={lines} width={width} />;
}
