import {termsOf} from '../engine/game.ts';
import {keysOf, labelOf} from '../engine/letters.ts';
import type {Outcome} from '../engine/standing.ts';
import {type View, viewOf} from '../engine/view.ts';
import {blankAnswer} from '../words/clue.ts';
import type {Round} from './round.ts';

export const theme: string =
  'Each right letter sails your ship toward the lighthouse. Each wrong one raises more of the kraken.';

export const shortTheme: string = 'Right letters sail your ship home. Wrong ones raise the kraken.';

export const stageCount = 10;

/** Stage 8 is always the last life and 9 the loss; the earlier misses spread over the stages before. */
export function stageOf({lives, maxLives}: Pick<View, 'lives' | 'maxLives'>): number {
  return lives <= 1 ? 9 - lives : Math.ceil((8 * (maxLives - lives)) / (maxLives - 1));
}

/** The share of the letters found. */
export function progressOf({cells}: View): number {
  const found = keysOf(cells.join('')).length;
  return found / Math.max(1, found + cells.filter((cell) => cell === null).length);
}

export function livesText(lives: number): string {
  return lives === 1 ? '1 life' : `${lives} lives`;
}

export function missedText({missed}: View): string {
  return missed.length === 0 ? 'No letters missed' : `Missed: ${missed.map(labelOf).join(' ')}`;
}

/** The hints that are open. A user's own text may hold the answer. */
export function hintsShown({game}: Round): {pos: string | null; clue: string | null} {
  const {pos, clue} = viewOf(game);
  const {answer} = termsOf(game).entry;
  return {pos: pos && blankAnswer(pos, answer), clue: clue && blankAnswer(clue, answer)};
}

export function winnerOf({status}: View): string {
  return status === 'won' ? 'You win!' : 'The kraken wins!';
}

export function verdictOf(view: View): string {
  return `${winnerOf(view)} ${view.status === 'won' ? 'The ship makes harbor.' : 'The crew rows home.'}`;
}

/** What the last move did, with the story's caption when it cost a life. */
export function narrate(outcome: Outcome | null, view: View, captions: readonly string[]): string {
  const caption = captions[stageOf(view)] ?? '';
  if (outcome === null) return caption;
  const letter = 'letter' in outcome ? labelOf(outcome.letter) : '';
  const lines: Record<Outcome['kind'], string> = {
    hit: `Yes, ${letter}! The ship sails on.`,
    solved: 'That is it!',
    miss: `No ${letter}. ${caption}`,
    'repeated-miss': `Still no ${letter}. ${caption}`,
    'wrong-answer': `That is not it. ${caption}`,
    'bought-clue': `A life for the clue. ${caption}`,
    'bought-letter': `A life for ${letter}. ${caption}`,
    'gave-up': caption,
    'already-hit': `You already found ${letter}.`,
    'already-missed': `You already tried ${letter}. That was free.`,
    'already-tried': 'You already tried that. That was free.',
    'off-pad': `${letter} is not in play. That was free.`,
    'no-letters': 'Only letters count. That was free.',
    'no-hints': 'There are no hints in this game.',
    'last-life': 'A hint never takes your last life.',
    over: caption,
  };
  return lines[outcome.kind];
}
