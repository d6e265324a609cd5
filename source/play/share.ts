import type {Game} from '../engine/game.ts';
import {lifeBar} from '../engine/lives.ts';
import type {Outcome} from '../engine/moves.ts';
import {viewOf} from '../engine/view.ts';
import type {Messages} from '../messages/messages.ts';

const marks: Partial<Record<Outcome['kind'], string>> = {
  hit: '+',
  solved: '!',
  'bought-clue': '?',
  'bought-letter': '?',
};

/** How a finished round went, with no letter of the word. */
export function shareText(heading: string, game: Game, par: number | null, say: Messages): string {
  const {status, lives, maxLives} = viewOf(game);
  return [
    `Word Kraken ${heading}`,
    status === 'won' ? say.share.won(lives) : say.share.lost,
    `${say.round.lifeLabel} ${lifeBar(lives, maxLives)}`,
    say.share.voyage(game.outcomes.map(({kind}) => marks[kind] ?? '-').join(' ')),
    ...(par === null ? [] : [say.result.par(par)]),
  ].join('\n');
}
