import type {Move} from '../engine/standing.ts';
import {viewOf} from '../engine/view.ts';
import {subjectsOnOffer} from '../modes/practice.ts';
import {playMove} from '../modes/round.ts';
import type {Next, Result, RoundStep} from '../modes/step.ts';
import type {RoundInPlay, Screen, State} from './state.ts';

export function show(state: State, screen: Screen): State {
  return {...state, screen};
}

/** Takes a mode's next step, and opens the screen that shows it. */
export function follow(before: State, next: Next): State {
  const step = next(before.context);
  const state = {...before, context: step.context ?? before.context};
  switch (step.kind) {
    case 'home':
      return show(state, {name: 'intro', cursor: 0});
    case 'stats':
      return show(state, {name: 'stats', page: 0});
    case 'quit':
      return {...state, quitting: true};
    case 'subjects': {
      const last = subjectsOnOffer(state.context).findIndex(
        ({name}) => name === state.context.chosen?.subject.name,
      );
      return show(state, {name: 'subjects', step, cursor: Math.max(0, last)});
    }
    case 'difficulty':
      return show(state, {name: 'difficulty', step, cursor: step.usual});
    case 'question':
      return show(state, {name: 'question', step, text: step.text, isPeeking: false});
    case 'round':
      return toRound(state, {step, padCursor: null, last: null});
  }
}

export function resultOf({context}: State, {mode, round}: RoundStep): Result {
  return mode.result(context, round);
}

/** The game screen, or the result once the round is over. */
export function toRound(state: State, {step, padCursor, last}: RoundInPlay): State {
  if (viewOf(step.round.game).status === 'playing') return show(state, {name: 'game', step, padCursor, last});
  const share = resultOf(state, step).share ?? state.share;
  return show({...state, share}, {name: 'result', step, cursor: 0, justEnded: last !== null});
}

export function makeMove(state: State, screen: RoundInPlay, move: Move): State {
  const {context, step, outcome} = playMove(state.context, screen.step, move);
  return toRound({...state, context}, {...screen, step, last: outcome});
}
