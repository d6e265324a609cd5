import type {Game} from '../engine/game.ts';
import {labelOf, latinAlphabet} from '../engine/letters.ts';
import {parOf, reviewTurn, type Turn, turnsOf} from '../engine/review.ts';
import type {Outcome} from '../engine/standing.ts';
import {viewOf} from '../engine/view.ts';
import type {Messages} from '../messages/messages.ts';
import type {Content} from './context.ts';

/** One move of the review, in words and figures. */
export type ReviewRow = {
  readonly move: string;
  /** A miss with the solver's own letter is `unlucky`, not `poor`. */
  readonly verdict: 'good' | 'unlucky' | 'poor';
  readonly fitting: number;
  readonly chance: string;
  readonly best: string;
  readonly bestChance: string;
  /** How many words the kraken held; null in a fair game. */
  readonly held: {readonly before: number; readonly after: number} | null;
};

/** The solver knows English alone. */
export function hasReview({setup}: Game): boolean {
  return setup.alphabet === latinAlphabet;
}

/** The player's misses, then par. Hints are counted apart from misses, but they count against par too. */
export function parTexts(game: Game, {say: {result}, vocabulary}: Content): [string, string] {
  const par = parOf(game.setup, vocabulary());
  const turns = turnsOf(game);
  const movesOf = (...kinds: Array<Outcome['kind']>): number =>
    turns.filter(({outcome}) => kinds.includes(outcome.kind)).length;
  const misses = movesOf('miss', 'repeated-miss', 'wrong-answer');
  const hints = movesOf('bought-clue', 'bought-letter');
  const {status, maxLives} = viewOf(game);
  const lead = status === 'won' ? par - misses - hints : -1;
  const beaten = lead > 0 ? result.underPar : lead === 0 ? result.onPar : result.par;
  return [result.yourMisses(misses, hints), (par >= maxLives ? result.solverSank : beaten)(par)];
}

/** Only a certainty shows as 0% or 100%. */
function percent(chance: number): string {
  return chance > 0 && chance < 0.005
    ? '<1%'
    : `${Math.min(chance < 1 ? 99 : 100, Math.round(100 * chance))}%`;
}

function moveText({outcome, before, after}: Turn, {review}: Messages): string {
  const letter = 'letter' in outcome ? labelOf(outcome.letter) : '';
  // The guess was right for some word that the kraken held, and it let that word go.
  const wasDodged = after.candidates.length < before.candidates.length;
  const texts: Partial<Record<Outcome['kind'], string>> = {
    hit: review.hit(letter),
    miss: (wasDodged ? review.dodged : review.miss)(letter),
    'repeated-miss': review.miss(letter),
    solved: review.solved,
    'wrong-answer': review.wrongAnswer,
    'bought-clue': review.boughtClue,
    'bought-letter': review.boughtLetter(letter),
  };
  return texts[outcome.kind] ?? review.gaveUp;
}

export function reviewRows(game: Game, {say, vocabulary}: Content): ReviewRow[] {
  return turnsOf(game).map((turn) => {
    const {outcome, fitting, chance, best, bestChance} = reviewTurn(turn, vocabulary());
    const held = {before: turn.before.candidates.length, after: turn.after.candidates.length};
    const wasBest = outcome.kind === 'miss' && outcome.letter === best;
    return {
      move: moveText(turn, say),
      verdict: outcome.kind === 'hit' || outcome.kind === 'solved' ? 'good' : wasBest ? 'unlucky' : 'poor',
      fitting,
      chance: chance === null ? '' : percent(chance),
      best: labelOf(best),
      bestChance: percent(bestChance),
      held: game.setup.candidates.length > 1 ? held : null,
    };
  });
}
