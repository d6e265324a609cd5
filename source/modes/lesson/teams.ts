import type {Game} from '../../engine/game.ts';
import {turnsOf} from '../../engine/review.ts';
import {viewOf} from '../../engine/view.ts';
import {playerKey, playerNamed} from '../../progress/settings.ts';

export type Team = {readonly name: string; readonly points: number};

/** Two to four different names between commas; undefined for anything else. */
export function teamsNamed(text: string): string[] | undefined {
  const names = text.split(',').map((name) => playerNamed(name) ?? '');
  const areDistinct = new Set(names.map(playerKey)).size === names.length;
  return areDistinct && !names.includes('') && names.length >= 2 && names.length <= 4 ? names : undefined;
}

export const finishingBonus = 3;

type TeamStanding = {
  readonly teams: readonly Team[];
  /** The place of the team that plays next; undefined once the round is over. */
  readonly turn?: number;
  readonly finisher?: Team;
};

const hiddenIn = (game: Game): number => viewOf(game).cells.filter((cell) => cell === null).length;

/**
 * Adds a round's moves to the teams' points. `wordsPlayed` decides who goes first.
 * A right letter or answer scores what it shows. Every other move, a hint too, costs a shared life and passes the turn.
 * A free slip is no move, so it changes nothing.
 */
export function scoreRound(before: readonly Team[], wordsPlayed: number, played: Game): TeamStanding {
  let teams = before;
  let turn = wordsPlayed % teams.length;
  for (const {before: game, after: next, outcome} of turnsOf(played)) {
    if (outcome.kind === 'hit' || outcome.kind === 'solved') {
      const finishes = viewOf(next).status === 'won';
      const gain = hiddenIn(game) - hiddenIn(next) + (finishes ? finishingBonus : 0);
      teams = teams.map((team, place) => (place === turn ? {...team, points: team.points + gain} : team));
      if (finishes) return {teams, finisher: teams[turn]};
    } else turn = (turn + 1) % teams.length;
  }
  return {teams, turn: viewOf(played).status === 'playing' ? turn : undefined};
}

/** More than one is a tie. */
export function leadersOf(teams: readonly Team[]): string[] {
  const best = Math.max(...teams.map(({points}) => points));
  return teams.filter(({points}) => points === best).map(({name}) => name);
}
