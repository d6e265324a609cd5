import {labelOf} from '../engine/letters.ts';
import {isBought, isMiss, type Outcome} from '../engine/moves.ts';
import {reviewTurn, type Turn, turnsOf} from '../engine/review.ts';
import {viewOf} from '../engine/view.ts';
import type {Messages} from '../messages/messages.ts';
import type {Content} from './context.ts';
import {quoted} from './narration.ts';
import {knowledgeFor, parFor, vocabularyFor} from './par.ts';
import {missesOf} from './recording.ts';
import type {Round} from './round.ts';

/** One move of the review, in words and figures. */
export type ReviewRow = {
  readonly move: string;
  /** A miss with the solver's own letter was bad luck, so it is `fair`, not `poor`. */
  readonly verdict: 'good' | 'fair' | 'poor';
  readonly fitting: number;
  readonly chance: string;
  readonly best: string;
  readonly bestChance: string;
  /** How many words the kraken held; null in a fair game. */
  readonly held: {readonly before: number; readonly after: number} | null;
};

export function hasReview(content: Content, round: Round): boolean {
  return vocabularyFor(content, round) !== null;
}

/** The player's misses, then par if there is one. Hints are counted apart from misses, but against par too. */
export function parTexts(content: Content, round: Round): string[] {
  const {result} = content.say;
  const par = parFor(content, round);
  const misses = missesOf(round.game);
  const hints = round.game.outcomes.filter(isBought).length;
  const yours = result.yourMisses(misses, hints);
  if (par === null) return [yours];
  const {status, maxLives} = viewOf(round.game);
  const lead = status === 'won' ? par - misses - hints : -1;
  const beaten = lead > 0 ? result.underPar : lead === 0 ? result.onPar : result.par;
  return [yours, (par >= maxLives ? result.solverSank : beaten)(par)];
}

/** Only a certainty shows as 0% or 100%. */
function percent(chance: number): string {
  return chance > 0 && chance < 0.005
    ? '<1%'
    : `${Math.min(chance < 1 ? 99 : 100, Math.round(100 * chance))}%`;
}

function moveText({outcome, before, after}: Turn, {review, tools}: Messages): string {
  if (outcome.kind === 'tool') return tools.names[outcome.tool];
  if (outcome.kind === 'wrong-answer') return review.wrongAnswer(quoted(outcome.text));
  const letter = 'letter' in outcome ? labelOf(outcome.letter, after.setup.language) : '';
  // The guess was right for some word that the kraken held, and it let that word go.
  const wasDodged = after.candidates.length < before.candidates.length;
  const texts: Partial<Record<Outcome['kind'], string>> = {
    hit: review.hit(letter),
    miss: (wasDodged ? review.dodged : review.miss)(letter),
    'repeated-miss': review.miss(letter),
    solved: review.solved,
    sounded: review.sounded(letter),
    'bought-clue': review.boughtClue,
    'bought-letter': review.boughtLetter(letter),
  };
  return texts[outcome.kind] ?? review.gaveUp;
}

function verdictOf(outcome: Outcome, bestLetter: string): ReviewRow['verdict'] {
  if (outcome.kind === 'hit' || outcome.kind === 'solved') return 'good';
  const wasBest = outcome.kind === 'miss' && outcome.letter === bestLetter;
  return isMiss(outcome) && !wasBest ? 'poor' : 'fair';
}

export function reviewRows(content: Content, round: Round): ReviewRow[] {
  const {game} = round;
  const knowledge = knowledgeFor(content, round) ?? vocabularyFor(content, round)?.();
  if (!knowledge) return [];
  return turnsOf(game).map((turn) => {
    const {outcome, fitting, chance, best, bestChance} = reviewTurn(turn, knowledge);
    const held = {before: turn.before.candidates.length, after: turn.after.candidates.length};
    return {
      move: moveText(turn, content.say),
      verdict: verdictOf(outcome, best),
      fitting,
      chance: chance === null ? '' : percent(chance),
      best: labelOf(best, game.setup.language),
      bestChance: percent(bestChance),
      held: game.setup.candidates.length > 1 ? held : null,
    };
  });
}
