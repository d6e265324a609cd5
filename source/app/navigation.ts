import type {Move} from '../engine/moves.ts';
import {viewOf} from '../engine/view.ts';
import type {Result} from '../play/mode.ts';
import {shareFound} from '../play/narration.ts';
import {playMove} from '../play/round.ts';
import type {Next, RoundStep} from '../play/step.ts';
import {subjectsOnOffer} from '../play/subjects.ts';
import type {RoundInPlay, Screen, State} from './state.ts';

export function show(state: State, screen: Screen): State {
  return {...state, screen};
}

/** Takes a mode's next step, and opens the screen that shows it. */
export function follow(before: State, next: Next): State {
  const step = next(before.context);
  const {context = before.context, share = before.share, warning = before.warning} = step;
  const state = {...before, context, share, warning, task: null, news: undefined};
  switch (step.kind) {
    case 'home':
      return show(state, {name: 'intro', cursor: 0});
    case 'stats':
      return show(state, {name: 'stats', page: 0});
    case 'task':
      return {...state, task: step};
    case 'menu': {
      // The row that copies comes second.
      const usual = step.usual ? step.usual + (step.share ? 1 : 0) : 0;
      return show(state, {
        name: 'menu',
        step,
        cursor: step.table?.focus?.at ?? usual,
        page: 0,
      });
    }
    case 'quit':
      return {...state, quitting: true};
    case 'subjects': {
      const last = subjectsOnOffer(state.context).findIndex(({id}) => id === step.usual);
      return show(state, {name: 'subjects', step, cursor: Math.max(0, last)});
    }
    case 'difficulty':
      return show(state, {name: 'difficulty', step, cursor: step.usual});
    case 'question':
      return show(state, {name: 'question', step, text: step.text ?? '', isPeeking: false});
    case 'round':
      return toRound(state, {step, padCursor: null, last: null});
  }
}

export function resultOf({context}: State, {mode, state, round}: RoundStep): Result {
  return mode.result(context, state, round);
}

/** The game screen, or the result once the round is over. */
export function toRound(state: State, {step, padCursor, last, foundBefore, hasEscaped}: RoundInPlay): State {
  const inPlay = {step, padCursor, last, foundBefore, hasEscaped};
  if (viewOf(step.round.game).status === 'playing') return show(state, {name: 'game', ...inPlay});
  const share = resultOf(state, step).share ?? state.share;
  return show({...state, share}, {name: 'result', cursor: 0, ...inPlay});
}

export function makeMove(state: State, screen: RoundInPlay, move: Move): State {
  const {context, step, outcome} = playMove(state.context, screen.step, move);
  const foundBefore = shareFound(viewOf(screen.step.round.game));
  return toRound({...state, context}, {step, padCursor: screen.padCursor, last: outcome, foundBefore});
}
