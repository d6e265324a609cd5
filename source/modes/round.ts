import {attempt, type Game, newGame, type Setup} from '../engine/game.ts';
import {latinAlphabet} from '../engine/letters.ts';
import type {Move, Outcome} from '../engine/standing.ts';
import {viewOf} from '../engine/view.ts';
import {encodeMove, type RoundRecord} from '../progress/records.ts';
import {type ModeContext, withRecords} from './context.ts';
import {type Difficulty, type HintMode, hintsOf, type Overrides, rulesOf} from './difficulties.ts';
import type {RoundStep} from './step.ts';

export type Round = {
  /** Where the word comes from, as the player and the history know it. */
  readonly source: string;
  readonly difficulty: Difficulty;
  readonly hints: HintMode;
  readonly game: Game;
};

type Deal = Omit<Setup, 'rules'> & Pick<Round, 'source' | 'difficulty'> & {readonly overrides: Overrides};

export function newRound({source, difficulty, overrides, ...words}: Deal): Round {
  const game = newGame({...words, rules: rulesOf(difficulty, overrides)});
  return {source, difficulty, hints: hintsOf(difficulty, overrides), game};
}

export type Played = {readonly context: ModeContext; readonly step: RoundStep; readonly outcome: Outcome};

export function playMove(context: ModeContext, step: RoundStep, move: Move): Played {
  const {game, outcome} = attempt(step.round.game, move);
  if (game === step.round.game) return {context, step, outcome};
  const round: Round = {...step.round, game};
  return {context: withRecords(context, step.mode.save(round)), step: {...step, round}, outcome};
}

/** The round's line for the history, once it is over. */
export function recordsOf({source, difficulty, hints, game}: Round, daily?: string): RoundRecord[] {
  const {entry, status, maxLives, alphabet} = viewOf(game);
  if (entry === null) return [];
  const {answer, pos, clue} = entry;
  const terms = {subject: source, difficulty: difficulty.id, lives: maxLives, hints, daily};
  const pad = alphabet === latinAlphabet ? undefined : alphabet;
  return [
    {...terms, alphabet: pad, answer, pos, clue, moves: game.moves.map(encodeMove), won: status === 'won'},
  ];
}
