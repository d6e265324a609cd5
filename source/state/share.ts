import {lifeBar} from '../engine/lives.ts';
import {turnsOf} from '../engine/review.ts';
import type {Outcome} from '../engine/standing.ts';
import {viewOf} from '../engine/view.ts';
import type {Round} from './round.ts';
import {livesText} from './story.ts';

const marks: Partial<Record<Outcome['kind'], string>> = {
  hit: '+',
  solved: '!',
  'bought-clue': '?',
  'bought-letter': '?',
};

/** A finished daily word, with no letter of it; null for any other round. */
export function shareText({mode, game}: Round): string | null {
  const {status, lives, maxLives} = viewOf(game);
  if (mode.kind !== 'daily' || status === 'playing') return null;
  return [
    `Word Kraken ${mode.date}`,
    status === 'won' ? `Made harbor with ${livesText(lives)} left` : 'The kraken got my ship',
    `Life: ${lifeBar(lives, maxLives)}`,
    `Voyage: ${turnsOf(game)
      .map(({outcome}) => marks[outcome.kind] ?? '-')
      .join(' ')}`,
  ].join('\n');
}
