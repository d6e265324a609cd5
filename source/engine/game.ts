import {uncover} from './board.ts';
import {groupBy} from './collections.ts';
import type {Entry} from './entry.ts';
import {keyOf, type Letters} from './letters.ts';
import type {Effect, Move, Outcome} from './moves.ts';
import {secretOf} from './notes.ts';
import type {Rules} from './rules.ts';
import {afterLantern, ruleOn, soundingLetters} from './rulings.ts';
import {opening, type Standing, type Terms} from './standing.ts';
import {isRightAnswer} from './whole-answer.ts';

export type Candidates = readonly [Entry, ...Entry[]];

export type Setup = Letters & {
  readonly rules: Rules;
  /** The possible answers. A fair game has one. Sly has many with the same blanks, and switches among them. */
  readonly candidates: Candidates;
};

export type Game = {
  readonly setup: Setup;
  readonly moves: readonly Move[];
  /** The candidates that still agree with every move's outcome. Any of them can stand for the answer. */
  readonly candidates: Candidates;
  /** These two follow from the moves, and are kept so that nothing has to play them again. */
  readonly outcomes: readonly Outcome[];
  readonly standing: Standing;
};

export function termsOf({
  setup: {rules, alphabet, language},
  candidates,
}: Pick<Game, 'setup' | 'candidates'>): Terms {
  return {rules, alphabet, language, entry: candidates[0]};
}

export function newGame(setup: Setup): Game {
  const {candidates} = setup;
  return {setup, moves: [], candidates, outcomes: [], standing: opening(termsOf({setup, candidates}))};
}

/** Plays a move and says what it did. A move that changes nothing is not recorded, and gives back the same game. */
export function attempt(game: Game, move: Move): {game: Game; outcome: Outcome} {
  const {setup, moves, outcomes} = game;
  const candidates = dodge(game, move);
  const {outcome, standing} = ruleOn(termsOf({setup, candidates}), game.standing, move);
  if (standing === game.standing) return {game, outcome};
  const shed = game.candidates.length - candidates.length;
  return {
    game: {setup, moves: [...moves, move], candidates, outcomes: [...outcomes, outcome], standing},
    outcome: shed > 0 ? ({...outcome, shed} as Effect) : outcome,
  };
}

export function play(game: Game, move: Move): Game {
  return attempt(game, move).game;
}

/** The words that the kraken keeps after a move: as many as it can. */
function dodge({candidates, setup, standing}: Game, move: Move): Candidates {
  const {board, sounding} = standing;
  if (candidates.length === 1) return candidates;
  const boardWith = (letter: string, {answer}: Entry): string =>
    uncover(secretOf(answer), board, letter, setup);
  switch (move.kind) {
    case 'guess': {
      const letter = keyOf(move.letter, setup);
      if (letter === null) return candidates;
      if (sounding === null) return largestFamily(candidates, (entry) => boardWith(letter, entry), board);
      const letters = [...sounding, letter];
      if (letters.length < soundingLetters) return candidates;
      return largestFamily(
        candidates,
        (entry) => `${letters.filter((key) => boardWith(key, entry) !== board).length}`,
      );
    }
    case 'solve': {
      if (move.wasWrong === false) return candidates;
      const [first, ...rest] = candidates.filter(({answer}) => !isRightAnswer(move.text, answer, setup));
      return first ? [first, ...rest] : candidates;
    }
    case 'tool':
      if (move.tool === 'lantern')
        return largestFamily(candidates, (entry) => afterLantern({...setup, entry}, standing).board);
      return move.tool === 'spyglass' ? [candidates[0]] : candidates;
    case 'hint':
      // A hint is about one word, so it pins the answer down.
      return [candidates[0]];
    case 'give-up':
      return candidates;
  }
}

/** The most words that get one and the same reply. The `preferred` reply wins a tie. */
function largestFamily(
  candidates: Candidates,
  replyOf: (entry: Entry) => string,
  preferred = '',
): Candidates {
  const families = groupBy(candidates, replyOf);
  const largest = [...families.values()].reduce((best, family) =>
    family.length > best.length ? family : best,
  );
  const tied = families.get(preferred);
  return tied?.length === largest.length ? tied : largest;
}
