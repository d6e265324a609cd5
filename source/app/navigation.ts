import {isNearMiss, type Move} from '../engine/moves.ts';
import {viewOf} from '../engine/view.ts';
import {homeChoices} from '../menus/home.ts';
import type {Result} from '../play/mode.ts';
import {shareFound} from '../play/narration.ts';
import {playMove} from '../play/round.ts';
import {type Next, quit, type RoundStep} from '../play/step.ts';
import type {RoundInPlay, Screen, ScreenOf, State} from './state.ts';

export function show(state: State, screen: Screen): State {
  return {...state, screen};
}

export const toHelp = (state: State): State => show(state, {name: 'help', page: 0, back: state.screen});

const homeLength = ({context}: State): number => homeChoices(context).length;

/** Takes a mode's next step, and opens the screen that shows it. */
export function follow(before: State, next: Next): State {
  const step = next(before.context);
  const {context = before.context, share = before.share, warning = before.warning} = step;
  const {screen} = before;
  const homeRow = screen.name === 'intro' ? screen.cursor - homeLength(before) : before.homeRow;
  const state = {...before, homeRow, context, share, warning, task: null, news: undefined};
  switch (step.kind) {
    case 'home': {
      // Whoever leaves a round unfinished finds the cursor on Continue.
      const cursor = homeRow === undefined || screen.name === 'pause' ? 0 : homeLength(state) + homeRow;
      return show(state, {name: 'intro', cursor: Math.max(0, cursor)});
    }
    case 'stats':
      return show(state, {name: 'stats', page: 0});
    case 'task':
      return {...state, task: step};
    case 'menu': {
      // The row that copies comes second, and the page has no row that quits.
      const usual =
        step.choices[step.usual ?? 0]?.next === quit && !context.venue.canQuit ? 0 : (step.usual ?? 0);
      const cursor = step.table?.focus?.at ?? usual + (usual > 0 && step.share ? 1 : 0);
      return show(state, {name: 'menu', step, cursor, page: 0});
    }
    case 'quit':
      return {...state, quitting: true};
    case 'subjects': {
      const last = context.content.subjects.findIndex(({id}) => id === step.usual);
      return show(state, {name: 'subjects', step, cursor: Math.max(0, last)});
    }
    case 'difficulty':
      return show(state, {name: 'difficulty', step, cursor: step.usual});
    case 'question':
      return show(state, {name: 'question', step, text: step.text ?? '', isPeeking: false});
    case 'round': {
      const inPlay = {step, padCursor: null, last: null, notice: step.warning};
      const opened = {...state, warning: before.warning};
      return invitationOf(state, step)
        ? show(opened, {name: 'solve', text: '', ...inPlay})
        : toRound(opened, inPlay);
    }
  }
}

/** What a mode says to have the whole answer typed, while the round is untouched. */
export function invitationOf({context}: State, {mode, state, round}: RoundStep): string | undefined {
  return round.game.moves.length === 0 ? mode.invitation?.(context, state, round) : undefined;
}

export function resultOf({context}: State, {mode, state, round}: RoundStep): Result {
  return mode.result(context, state, round);
}

/** The game screen, or the result once the round is over. */
export function toRound(state: State, inPlay: RoundInPlay): State {
  const {step, padCursor, last, notice, foundBefore, hasEscaped} = inPlay;
  if (viewOf(step.round.game).status === 'playing')
    return show(state, {name: 'game', step, padCursor, last, notice, foundBefore, hasEscaped});
  const share = resultOf(state, step).share ?? state.share;
  return show({...state, share}, {name: 'result', cursor: 0, step, padCursor, last, foundBefore});
}

export function makeMove(state: State, screen: ScreenOf<'game' | 'solve' | 'pause'>, move: Move): State {
  const {context, step, outcome} = playMove(state.context, screen.step, move);
  // An answer that is nearly right stays in its field, to be mended.
  const isNear = typeof outcome !== 'string' && isNearMiss(outcome);
  if (screen.name === 'solve' && (isNear || invitationOf(state, step)))
    return show({...state, context}, {...screen, step, last: outcome, notice: undefined});
  const foundBefore = shareFound(viewOf(screen.step.round.game));
  return toRound({...state, context}, {step, padCursor: screen.padCursor, last: outcome, foundBefore});
}
