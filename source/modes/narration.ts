import {termsOf} from '../engine/game.ts';
import {keysOf, labelOf} from '../engine/letters.ts';
import type {Outcome} from '../engine/standing.ts';
import {type View, viewOf} from '../engine/view.ts';
import {blankAnswer} from '../words/clue.ts';
import type {Content} from './context.ts';
import type {Round} from './round.ts';

export const stageCount = 10;

/** How far the kraken has risen. Stage 8 is always the last life and 9 the loss; other misses spread over 1 to 7. */
export function stageOf({lives, maxLives}: Pick<View, 'lives' | 'maxLives'>): number {
  return lives <= 1 ? 9 - lives : Math.ceil((8 * (maxLives - lives)) / (maxLives - 1));
}

export function shareFound({cells}: View): number {
  const found = keysOf(cells.join('')).length;
  return found / Math.max(1, found + cells.filter((cell) => cell === null).length);
}

/** The hints that are open. A user's own clue may hold the answer, so that is blanked. */
export function hintsShown({game}: Round): {pos: string | null; clue: string | null} {
  const {pos, clue} = viewOf(game);
  const {answer} = termsOf(game).entry;
  return {pos: pos && blankAnswer(pos, answer), clue: clue && blankAnswer(clue, answer)};
}

/** What the last move did, with the picture's caption when it cost a life. */
export function narrate(outcome: Outcome | null, view: View, {say: {round}, captions}: Content): string {
  const caption = captions[stageOf(view)] ?? '';
  if (outcome === null) return caption;
  const letter = 'letter' in outcome ? labelOf(outcome.letter) : '';
  const lines: Record<Outcome['kind'], string> = {
    hit: round.hit(letter),
    solved: round.solved,
    miss: `${round.miss(letter)} ${caption}`,
    'repeated-miss': `${round.repeatedMiss(letter)} ${caption}`,
    'wrong-answer': `${round.wrongAnswer} ${caption}`,
    'bought-clue': `${round.boughtClue} ${caption}`,
    'bought-letter': `${round.boughtLetter(letter)} ${caption}`,
    'gave-up': caption,
    'already-hit': round.alreadyHit(letter),
    'already-missed': round.alreadyMissed(letter),
    'already-tried': round.alreadyTried,
    'off-pad': round.offPad(letter),
    'no-letters': round.noLetters,
    'no-hints': round.noHints,
    'last-life': round.lastLife,
    over: caption,
  };
  return lines[outcome.kind];
}
