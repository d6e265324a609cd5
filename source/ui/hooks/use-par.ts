import {useEffect, useState} from 'react';
import type {Game} from '../../engine/game.ts';
import {hasReview, parTexts} from '../../state/coaching.ts';
import {useSurroundings} from '../surroundings.ts';

/** Empty at first: the solver plays once the result is on the screen. */
export function usePar(game: Game): readonly string[] {
  const {vocabulary} = useSurroundings();
  const [par, setPar] = useState<readonly string[]>([]);
  useEffect(() => setPar(hasReview(game) ? parTexts(game, vocabulary()) : []), [game, vocabulary]);
  return par;
}
