import type {Game} from '../engine/game.ts';
import {latinAlphabet} from '../engine/letters.ts';
import {isMiss} from '../engine/moves.ts';
import {viewOf} from '../engine/view.ts';
import type {Change} from '../progress/changes.ts';
import {encodeMove, type RoundRecord} from '../progress/records.ts';
import type {ModeContext} from './context.ts';
import {parFor} from './par.ts';
import type {Round} from './round.ts';

export const missesOf = (game: Game): number => game.outcomes.filter(isMiss).length;

/** The round's line for the history, once it is over. */
export function record({content}: ModeContext, round: Round, fields?: Partial<RoundRecord>): Change[] {
  const {id, language, source, subject, difficulty, hints, game, corrected} = round;
  const {entry, status, maxLives, alphabet} = viewOf(game);
  if (entry === null) return [];
  const line: RoundRecord = {
    subject: source,
    difficulty: difficulty.id,
    lives: maxLives - (game.setup.rules.damage ?? 0),
    hints,
    alphabet: alphabet === latinAlphabet ? undefined : alphabet,
    letters: game.setup.language,
    answer: entry.answer,
    pos: entry.pos,
    clue: entry.clue,
    moves: game.moves.map(encodeMove),
    won: status === 'won',
    misses: missesOf(game),
    corrected,
    id,
    language,
    subjectId: subject,
    ...fields,
  };
  return [{kind: 'round', record: line, par: () => parFor(content, round)}];
}
