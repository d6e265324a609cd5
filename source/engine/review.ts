import {attempt, type Game, newGame, play, type Setup} from './game.ts';
import type {Outcome} from './moves.ts';
import {advise, bestLetter, solverLetter} from './solver.ts';
import {type View, viewOf} from './view.ts';
import type {Vocabulary} from './vocabulary.ts';

type ReviewedMove = {
  readonly outcome: Outcome;
  /** Known words that fitted, added up over the unfinished words of the board. */
  readonly fitting: number;
  /** Null when the move was no guess. */
  readonly chance: number | null;
  readonly best: string;
  readonly bestChance: number;
};

/** How many misses `chooseLetter` makes on the way to the answer, given lives enough to finish. */
export function missesOf(setup: Setup, chooseLetter: (view: View) => string): number {
  let game = newGame({...setup, rules: {...setup.rules, lives: 2 * setup.alphabet.length}});
  let view = viewOf(game);
  while (view.status === 'playing') {
    const next = play(game, {kind: 'guess', letter: chooseLetter(view)});
    // No key is left to play, as the answer has a letter that the pad lacks.
    if (next === game) break;
    game = next;
    view = viewOf(game);
  }
  return view.missed.length;
}

export function parOf(setup: Setup, vocabulary: Vocabulary): number {
  return missesOf(setup, (view) => solverLetter(view, vocabulary));
}

export type Turn = {readonly before: Game; readonly after: Game; readonly outcome: Outcome};

export function turnsOf({setup, moves}: Game): Turn[] {
  let after = newGame(setup);
  return moves.map((move) => {
    const before = after;
    const {game, outcome} = attempt(before, move);
    after = game;
    return {before, after, outcome};
  });
}

export function reviewTurn({before, outcome}: Turn, vocabulary: Vocabulary): ReviewedMove {
  const advice = advise(viewOf(before), vocabulary);
  const best = bestLetter(advice);
  const guessed = 'letter' in outcome && outcome.kind !== 'bought-letter' && outcome.kind !== 'sounded';
  return {
    outcome,
    fitting: advice.fitting.reduce((sum, words) => sum + words.length, 0),
    chance: guessed ? (advice.chances.get(outcome.letter) ?? 0) : null,
    best,
    bestChance: advice.chances.get(best) ?? 0,
  };
}
