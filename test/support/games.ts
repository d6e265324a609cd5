import {lettersOf} from '../../source/engine/alphabet.ts';
import {bareEntry} from '../../source/engine/entry.ts';
import {newGame, play} from '../../source/engine/game.ts';
import {hintRules} from '../../source/engine/rules.ts';
import {decodeMove} from '../../source/progress/records.ts';

/** A game on an answer or an entry, or on an array of them to dodge among. */
export function gameOf(words, rules = {}, language = undefined) {
  const candidates = [words].flat().map((word) => (typeof word === 'string' ? bareEntry(word) : word));
  const letters = lettersOf(
    candidates.map(({answer}) => answer),
    language,
  );
  return newGame({
    rules: {lives: 7, repeatsCost: false, ...hintRules.late, ...rules},
    ...letters,
    candidates,
  });
}

/** Moves are written as in the history: `e`, `?`, `=answer`, `!`. */
export function after(game, moves) {
  return [...moves].map(decodeMove).reduce(play, game);
}
