import type {View} from '../../engine/view.ts';
import type {Messages} from '../../messages/messages.ts';

export type Side = 0 | 1;

/** A match between two rounds. It is kept for Continue, so docs/friends.md describes it. */
export type Match = {
  /** Given when its first word is hidden. */
  readonly id?: string;
  /** Empty for a player who gave none. */
  readonly names: readonly [string, string];
  readonly wordsEach: number;
  /** Who hides the first word. */
  readonly opener: Side;
  readonly score: readonly [number, number];
};

export const newMatch: Match = {names: ['', ''], wordsEach: 3, opener: 0, score: [0, 0]};

export const rivalOf = (side: Side): Side => (side === 0 ? 1 : 0);

/** Every word gives one point. */
export const wordsPlayed = ({score}: Match): number => score[0] + score[1];

export const isFinished = (match: Match): boolean => wordsPlayed(match) >= 2 * match.wordsEach;

export const setterOf = (match: Match): Side =>
  wordsPlayed(match) % 2 === 0 ? match.opener : rivalOf(match.opener);

export const guesserOf = (match: Match): Side => rivalOf(setterOf(match));

/** The point goes to the guesser for a win, and to the setter for a loss. */
export function afterRound(match: Match, status: View['status']): Match {
  const scorer = {won: guesserOf(match), lost: setterOf(match), playing: null}[status];
  return {...match, score: [match.score[0] + Number(scorer === 0), match.score[1] + Number(scorer === 1)]};
}

export function rematchOf(match: Match): Match {
  return {...match, id: undefined, opener: rivalOf(match.opener), score: [0, 0]};
}

export function nameOf({names}: Match, side: Side, say: Messages): string {
  return names[side] || say.duel.player(side + 1);
}
