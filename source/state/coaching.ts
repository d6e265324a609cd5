import type {Game} from '../engine/game.ts';
import {labelOf, latinAlphabet} from '../engine/letters.ts';
import {parOf, reviewTurn, type Turn, turnsOf} from '../engine/review.ts';
import type {Outcome} from '../engine/standing.ts';
import {viewOf} from '../engine/view.ts';
import type {Vocabulary} from '../engine/vocabulary.ts';
import {count} from '../words/text.ts';

/** One move of the review, in words and figures. */
export type ReviewRow = {
  readonly move: string;
  readonly result: string;
  readonly fitting: number;
  readonly chance: string;
  readonly best: string;
  readonly bestChance: string;
  /** How many words the kraken held before and after; null in a fair game. */
  readonly held: readonly [number, number] | null;
};

/** The solver knows English alone. */
export function hasReview({setup}: Game): boolean {
  return setup.alphabet === latinAlphabet;
}

/** The player's misses, then par. Hints are counted apart from misses, but they count against par too. */
export function parTexts(game: Game, vocabulary: Vocabulary): [string, string] {
  const par = parOf(game.setup, vocabulary);
  const turns = turnsOf(game);
  const movesOf = (...kinds: Array<Outcome['kind']>): number =>
    turns.filter(({outcome}) => kinds.includes(outcome.kind)).length;
  const misses = movesOf('miss', 'repeated-miss', 'wrong-answer');
  const hints = movesOf('bought-clue', 'bought-letter');
  const yours = `Your misses: ${misses}${hints > 0 ? ` + ${count(hints, 'hint')}` : ''}`;
  const {status, maxLives} = viewOf(game);
  const lead = status === 'won' ? par - misses - hints : -1;
  const remark =
    par >= maxLives ? ' (the solver sank)' : lead > 0 ? ' - under par!' : lead === 0 ? ' - on par!' : '';
  return [yours, `Par: ${par}${remark}`];
}

/** A chance is never rounded to a certainty that it is not. */
function percent(chance: number): string {
  return chance > 0 && chance < 0.005
    ? '<1%'
    : `${Math.min(chance < 1 ? 99 : 100, Math.round(100 * chance))}%`;
}

function moveText({outcome}: Turn): [move: string, result: string] {
  switch (outcome.kind) {
    case 'hit':
      return [labelOf(outcome.letter), 'hit'];
    case 'miss':
    case 'repeated-miss':
      return [labelOf(outcome.letter), 'miss'];
    case 'solved':
      return ['Solve', 'right'];
    case 'wrong-answer':
      return ['Solve', 'wrong'];
    case 'bought-clue':
      return ['Hint', 'clue'];
    case 'bought-letter':
      return ['Hint', labelOf(outcome.letter)];
    default:
      return ['Gave', 'up'];
  }
}

export function reviewRows(game: Game, vocabulary: Vocabulary): ReviewRow[] {
  return turnsOf(game).map((turn) => {
    const {fitting, chance, best, bestChance} = reviewTurn(turn, vocabulary);
    const [move, result] = moveText(turn);
    const held = [turn.before.candidates.length, turn.after.candidates.length] as const;
    // The move was right for some word that the kraken held, and it let that word go.
    const dodged = held[1] < held[0] && ['miss', 'wrong'].includes(result);
    return {
      move,
      result: dodged ? 'dodged' : result,
      fitting,
      chance: chance === null ? '' : percent(chance),
      best: labelOf(best),
      bestChance: percent(bestChance),
      held: game.setup.candidates.length > 1 ? held : null,
    };
  });
}
