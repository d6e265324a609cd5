import {type ReactElement, useContext, useMemo} from 'react';
import {drawScene, longestReaction, type SceneName, type Shot} from '../../scene/index.ts';
import {useToolkit} from '../contexts.ts';
import {useAnimation} from '../hooks/use-animation.ts';
import {FitContext} from '../hooks/use-fit.ts';
import {Drawing} from './drawing.tsx';

type Props = Pick<Shot, 'stage' | 'progress' | 'emblem' | 'waters' | 'ending' | 'forks' | 'weakness'> & {
  readonly name: SceneName;
  /** Plays once for each new `turn`. */
  readonly reaction?: Omit<NonNullable<Shot['reaction']>, 'age'>;
  readonly turn?: number;
};

/** An animated picture, as wide as the window and as high as the page allows. */
export function Scene({name, reaction: cause, turn, ...shot}: Props): ReactElement | null {
  const {gallery, size, say} = useToolkit();
  const height = useContext(FitContext)?.sceneRows ?? 0;
  const time = useAnimation(name);
  const age = useAnimation(turn, longestReaction);
  const reaction = cause && age < Infinity ? {...cause, age} : undefined;
  // As text, two shots that are alike compare equal, so a key that leaves the picture alone does not redraw it.
  const key = `${name} ${time} ${JSON.stringify([shot, reaction])}`;
  const lines = useMemo(
    () =>
      height === 0
        ? []
        : drawScene(gallery, {
            ...shot,
            scene: name,
            words: say.art.words,
            width: size.columns,
            height,
            time,
            reaction,
          }),
    [gallery, say, size, height, key],
  );
  return height === 0 ? null : <Drawing lines={lines} width={size.columns} />;
}
