import {uncover} from './board.ts';
import type {Entry} from './entry.ts';
import {keyOf} from './letters.ts';
import type {Rules} from './rules.ts';
import {type Move, type Outcome, opening, type Standing, spellingOf, step, type Terms} from './standing.ts';

export type Candidates = readonly [Entry, ...Entry[]];

export type Setup = {
  readonly rules: Rules;
  readonly alphabet: string;
  /** A fair game has one. With more, all show the same blanks, and the game dodges among them. */
  readonly candidates: Candidates;
};

export type Game = {
  readonly setup: Setup;
  readonly moves: readonly Move[];
  /** Those that agree with every reply so far, so any of them can stand for the answer. */
  readonly candidates: Candidates;
};

export function newGame(setup: Setup): Game {
  return {setup, moves: [], candidates: setup.candidates};
}

export function termsOf({setup, candidates}: Game): Terms {
  return {rules: setup.rules, alphabet: setup.alphabet, entry: candidates[0]};
}

export function standingOf(game: Game): Standing {
  const terms = termsOf(game);
  return game.moves.reduce((standing, move) => step(terms, standing, move).standing, opening(terms));
}

/** Plays a move and says what it did. A slip is not recorded: it hands back the same game. */
export function attempt(game: Game, move: Move): {game: Game; outcome: Outcome} {
  const before = standingOf(game);
  const next: Game = {
    ...game,
    moves: [...game.moves, move],
    candidates: dodge(game.candidates, before, move),
  };
  const {outcome, standing} = step(termsOf(next), before, move);
  return {game: standing === before ? game : next, outcome};
}

export function play(game: Game, move: Move): Game {
  return attempt(game, move).game;
}

function dodge(candidates: Candidates, {board}: Standing, move: Move): Candidates {
  switch (move.kind) {
    case 'guess':
      return largestFamily(candidates, board, keyOf(move.letter) ?? '');
    case 'solve': {
      const spelling = spellingOf(move.text);
      const [first, ...rest] = candidates.filter(({answer}) => spellingOf(answer) !== spelling);
      return first ? [first, ...rest] : candidates;
    }
    case 'hint':
      // A hint is about one word, so it pins the answer down.
      return [candidates[0]];
    case 'give-up':
      return candidates;
  }
}

/** Of two families as large, the one that makes the guess a miss wins. */
function largestFamily(candidates: Candidates, board: string, letter: string): Candidates {
  const families = new Map<string, [Entry, ...Entry[]]>();
  for (const entry of candidates) {
    const reply = uncover(entry.answer, board, letter);
    if (!families.get(reply)?.push(entry)) families.set(reply, [entry]);
  }
  const largest = [...families.values()].reduce((best, family) =>
    family.length > best.length ? family : best,
  );
  const missed = families.get(board);
  return missed?.length === largest.length ? missed : largest;
}
