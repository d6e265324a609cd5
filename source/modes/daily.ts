import {type Game, play} from '../engine/game.ts';
import {latinAlphabet} from '../engine/letters.ts';
import {lifeBar} from '../engine/lives.ts';
import {turnsOf} from '../engine/review.ts';
import type {Outcome} from '../engine/standing.ts';
import {viewOf} from '../engine/view.ts';
import type {Messages} from '../messages/messages.ts';
import {decodeMove, encodeMove} from '../progress/records.ts';
import {dailyWord} from '../words/daily.ts';
import {normal} from './difficulties.ts';
import {newRound, recordsOf} from './round.ts';
import {home, type Mode, type Next} from './step.ts';

const marks: Partial<Record<Outcome['kind'], string>> = {
  hit: '+',
  solved: '!',
  'bought-clue': '?',
  'bought-letter': '?',
};

/** How the round went, with no letter of the word. */
function shareText(date: string, game: Game, say: Messages): string {
  const {status, lives, maxLives} = viewOf(game);
  return [
    `Word Kraken ${date}`,
    status === 'won' ? say.daily.won(lives) : say.daily.lost,
    `${say.round.lifeLabel} ${lifeBar(lives, maxLives)}`,
    say.daily.voyage(
      turnsOf(game)
        .map(({outcome}) => marks[outcome.kind] ?? '-')
        .join(' '),
    ),
  ].join('\n');
}

function dailyMode(date: string, say: Messages): Mode {
  return {
    title: ({source}) => `${source} ${date}`,
    save: (round) => [recordsOf(round, date)[0] ?? {daily: date, moves: round.game.moves.map(encodeMove)}],
    result: ({today}, {game}) => ({
      note: date === today ? say.daily.tomorrow : undefined,
      choices: [],
      back: home,
      share: shareText(date, game, say),
    }),
  };
}

/** The same rules for everyone, picked up where the player left off. */
export function dailyWordOf(date: string): Next {
  return ({content: {say, calendar}, progress}) => {
    const words = {alphabet: latinAlphabet, candidates: [dailyWord(calendar(), date)]} as const;
    const round = newRound({...words, source: say.daily.name, difficulty: normal, overrides: {}});
    const game = (progress.daily.get(date)?.moves ?? []).map(decodeMove).reduce(play, round.game);
    return {kind: 'round', round: {...round, game}, mode: dailyMode(date, say)};
  };
}
