import {viewOf} from '../engine/view.ts';
import type {Change} from '../progress/changes.ts';
import type {Kept, KeptRound} from '../progress/kept.ts';
import {encodeMove} from '../progress/records.ts';
import {difficultyCalled} from './difficulties.ts';
import type {Mode} from './mode.ts';
import {openRound, type Round, replay} from './round.ts';
import {home, type Next} from './step.ts';

export const isOver = ({game}: Round): boolean => viewOf(game).status !== 'playing';

/**
 * With more candidates than this, only those that Sly has left are saved. They replay the same, and are quicker to
 * write.
 */
const mostCandidates = 2000;

function keptRoundOf({game, difficulty, ...round}: Round): KeptRound {
  const {setup, moves} = game;
  const candidates = setup.candidates.length > mostCandidates ? game.candidates : setup.candidates;
  const won = {won: true, lost: false, playing: undefined}[viewOf(game).status];
  return {
    ...round,
    difficulty: difficulty.id,
    setup: {...setup, candidates},
    moves: moves.map(encodeMove),
    won,
  };
}

/** Keeps a mode's state, and the round that it is in, for Continue. */
export function keep<State>(mode: Mode<State>, id: string, state: State, round?: Round): Change {
  return {kind: 'keep', kept: {id, mode: mode.id, state, round: round && keptRoundOf(round)}};
}

/** For a round that stands alone: kept from its first move or near miss, and let go when it ends. */
export function keepUnfinished<State>(mode: Mode<State>, state: State, round: Round): Change[] {
  if (isOver(round)) return [{kind: 'drop', id: round.id}];
  return round.game.moves.length === 0 && !round.corrected ? [] : [keep(mode, round.id, state, round)];
}

export function continueKept(mode: Mode, {state, round: kept}: Kept): Next {
  if (kept === undefined) return mode.resume?.(state) ?? home;
  const {setup, moves, won, difficulty, ...round} = kept;
  return (context) => {
    const game = replay(setup, {moves, won});
    return openRound(mode, state, {...round, difficulty: difficultyCalled(difficulty), game} as Round)(
      context,
    );
  };
}
