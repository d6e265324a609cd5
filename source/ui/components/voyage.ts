import type {Game} from '../../engine/game.ts';
import type {View} from '../../engine/view.ts';
import {progressOf, stageOf} from '../../state/story.ts';
import type {Tableau} from './picture.tsx';

/** The ship at sea as the game stands, reacting to its last move. */
export function voyageOf(game: Game, view: View, reaction?: 'hit' | 'miss'): Tableau {
  return {
    scene: 'voyage',
    stage: stageOf(view),
    progress: progressOf(view),
    reaction: reaction && {kind: reaction, to: game},
  };
}
