import {type Game, outcomesOf} from '../engine/game.ts';
import {latinAlphabet} from '../engine/letters.ts';
import {isMiss} from '../engine/moves.ts';
import {viewOf} from '../engine/view.ts';
import type {Change} from '../progress/changes.ts';
import type {Kept, KeptRound} from '../progress/kept.ts';
import {encodeMove, type RoundRecord} from '../progress/records.ts';
import type {ModeContext} from './context.ts';
import {difficultyCalled, type HintMode} from './difficulties.ts';
import type {Mode} from './mode.ts';
import {parFor} from './par.ts';
import {openRound, type Round, replay, type Scenery} from './round.ts';
import {home, type Next} from './step.ts';

export const isOver = ({game}: Round): boolean => viewOf(game).status !== 'playing';

export const missesOf = (game: Game): number => outcomesOf(game).filter(isMiss).length;

/** The round's line for the history, once it is over. */
export function record({content}: ModeContext, round: Round, fields?: Partial<RoundRecord>): Change[] {
  const {id, language, source, subject, difficulty, hints, game} = round;
  const {entry, status, maxLives, alphabet} = viewOf(game);
  if (entry === null) return [];
  const line: RoundRecord = {
    subject: source,
    difficulty: difficulty.id,
    lives: maxLives - (game.setup.rules.damage ?? 0),
    hints,
    alphabet: alphabet === latinAlphabet ? undefined : alphabet,
    letters: game.setup.language,
    answer: entry.answer,
    pos: entry.pos,
    clue: entry.clue,
    moves: game.moves.map(encodeMove),
    won: status === 'won',
    misses: missesOf(game),
    id,
    language,
    subjectId: subject,
    ...fields,
  };
  return [{kind: 'round', record: line, par: () => parFor(content, round)}];
}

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

/** For a round that stands alone: kept from its first move, and let go when it ends. */
export function keepUnfinished<State>(mode: Mode<State>, state: State, round: Round): Change[] {
  if (isOver(round)) return [{kind: 'drop', id: round.id}];
  return round.game.moves.length === 0 ? [] : [keep(mode, round.id, state, round)];
}

export function continueKept(mode: Mode, {state, round: kept}: Kept): Next {
  if (kept === undefined) return mode.resume?.(state) ?? home;
  return (context) => {
    const {setup, moves, won, ...round} = kept;
    const difficulty = difficultyCalled(kept.difficulty);
    const game = replay(setup, {moves, won});
    return openRound(mode, state, {
      ...round,
      difficulty,
      hints: kept.hints as HintMode,
      scenery: kept.scenery as Scenery,
      game,
    })(context);
  };
}
