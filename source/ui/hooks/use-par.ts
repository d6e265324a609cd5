import {useEffect, useState} from 'react';
import type {Game} from '../../engine/game.ts';
import {hasReview, parText} from '../../state/coaching.ts';
import {useSurroundings} from '../surroundings.ts';

/** Empty at first: the solver plays once the result is on the screen. */
export function usePar(game: Game): string {
  const {vocabulary} = useSurroundings();
  const [par, setPar] = useState('');
  useEffect(() => setPar(hasReview(game) ? parText(game, vocabulary()) : ''), [game, vocabulary]);
  return par;
}
