import type {Status} from '../engine/standing.ts';

export type Duel = {
  /** Who types the secret: 0 for player 1. */
  readonly setter: 0 | 1;
  readonly score: readonly [number, number];
};

export const newDuel: Duel = {setter: 0, score: [0, 0]};

export function swapped(duel: Duel): Duel {
  return {...duel, setter: duel.setter === 0 ? 1 : 0};
}

/** The point goes to the guesser for a win, and to the setter for a loss. */
export function scored(duel: Duel, status: Status): Duel {
  if (status === 'playing') return duel;
  const winner = status === 'won' ? swapped(duel).setter : duel.setter;
  const [first, second] = duel.score;
  return {...duel, score: winner === 0 ? [first + 1, second] : [first, second + 1]};
}

export function scoreLine({score}: Duel): string {
  return `Player 1: ${score[0]}   Player 2: ${score[1]}`;
}
