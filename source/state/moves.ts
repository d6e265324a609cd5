import {bareEntry} from '../engine/entry.ts';
import {charactersOf, keyOf} from '../engine/letters.ts';
import type {Move} from '../engine/standing.ts';
import {viewOf} from '../engine/view.ts';
import {checkAnswer} from '../words/answer.ts';
import {tidy} from '../words/text.ts';
import {show, toResult, toRound} from './navigation.ts';
import {duelRound, playMove} from './round.ts';
import type {ScreenOf, State, Table} from './state.ts';

export function resume(state: State, {round, padCursor, last}: Table): State {
  return show(state, {name: 'game', round, padCursor, last});
}

export function makeMove(state: State, table: Table, move: Move): State {
  const {session, round, outcome} = playMove(state.session, table.round, move);
  return viewOf(round.game).status === 'playing'
    ? resume({...state, session}, {...table, round, last: outcome})
    : toResult({...state, session}, round, true);
}

export function guess(state: State, table: Table, typed: string): State {
  return makeMove(state, table, {kind: 'guess', letter: keyOf(typed) ?? typed});
}

/** A stray paste must not sink the ship. One letter, however often, is still a guess. */
export function paste(state: State, table: Table, text: string): State {
  const [first = '', ...others] = new Set(charactersOf(text.trim()));
  return others.length === 0 && keyOf(first) !== null
    ? guess(state, table, first)
    : resume(state, {...table, last: 'paste'});
}

export function submitSecret(state: State, screen: ScreenOf<'secret'>): State {
  if (screen.answer !== null) {
    const entry = {...bareEntry(screen.answer), clue: tidy(screen.text) || null};
    return toRound(state, duelRound(state.session, screen.duel, entry));
  }
  const checked = checkAnswer(screen.text);
  return 'answer' in checked
    ? show(state, {...screen, answer: checked.answer, text: '', problem: null})
    : show(state, {...screen, problem: `That secret is ${checked.reason}.`});
}
