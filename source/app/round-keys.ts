import {charactersOf, keyOf} from '../engine/letters.ts';
import {keyedTools, viewOf} from '../engine/view.ts';
import {moved} from './cursor.ts';
import {invitationOf, makeMove, show, toRound} from './navigation.ts';
import type {Key, ScreenOf, State} from './state.ts';

// What the keys of a round do. bindings.ts says which keys they are.

type GameScreen = ScreenOf<'game'>;

export const padOf = ({step}: GameScreen): string[] => [...step.round.game.setup.alphabet];

export const guess = (state: State, screen: ScreenOf<'game' | 'solve'>, letter = ''): State =>
  makeMove(state, screen, {kind: 'guess', letter});

export const buyHint = (state: State, screen: ScreenOf<'game' | 'solve'>): State =>
  makeMove(state, screen, {kind: 'hint'});

/** One letter is a guess at that letter, as in the plain game. */
export function answer(state: State, screen: ScreenOf<'solve'>): State {
  const text = screen.text.trim();
  if (text === '') return toRound(state, screen);
  return charactersOf(text).length > 1 || keyOf(text) === null
    ? makeMove(state, screen, {kind: 'solve', text})
    : guess(state, screen, text);
}

export const isInviting = ({step}: ScreenOf<'solve'>, state: State): boolean =>
  invitationOf(state, step) !== undefined;

export function applyTool(state: State, screen: GameScreen, {text}: Key): State {
  const tool = keyedTools(viewOf(screen.step.round.game)).find(({key}) => key === text)?.tool;
  return tool ? makeMove(state, screen, {kind: 'tool', tool}) : state;
}

export function movePadCursor(state: State, screen: GameScreen, {name, run = 1}: Key): State {
  const {padCursor: from} = screen;
  const stride = name === 'up' || name === 'down' ? run : 1;
  return show(state, {
    ...screen,
    padCursor: from === null ? 0 : moved(from, padOf(screen).length, stride, name),
  });
}
