import {viewOf} from '../engine/view.ts';
import type {Subject} from '../words/subject.ts';
import {type Difficulty, difficulties, normal} from './difficulties.ts';
import type {Duel} from './duel.ts';
import {subjectsOnOffer} from './practice.ts';
import {dailyRound, type Round, soloRound} from './round.ts';
import {shareText} from './share.ts';
import type {Screen, State} from './state.ts';

export function show(state: State, screen: Screen): State {
  return {...state, screen};
}

export function toIntro(state: State): State {
  return show(state, {name: 'intro', cursor: 0});
}

export function toSubjects(state: State): State {
  if (state.preset.subject) return withSubject(state, state.preset.subject);
  const cursor = subjectsOnOffer(state.session).findIndex(({name}) => name === state.chosen.subject?.name);
  return show(state, {name: 'subjects', cursor: Math.max(0, cursor)});
}

export function withSubject(state: State, subject: Subject): State {
  if (state.preset.difficulty) return toSolo(state, subject, state.preset.difficulty);
  const cursor = difficulties.indexOf(state.chosen.difficulty ?? normal);
  return show({...state, chosen: {...state.chosen, subject}}, {name: 'difficulty', subject, cursor});
}

export function toSolo(state: State, subject: Subject, difficulty: Difficulty): State {
  return toRound(
    {...state, preset: {difficulty: state.preset.difficulty}, chosen: {subject, difficulty}},
    soloRound(state.session, subject, difficulty),
  );
}

export function toDaily(state: State, date: string): State {
  return toRound(state, dailyRound(state.session, date));
}

export function toSecret(state: State, duel: Duel): State {
  return show(state, {name: 'secret', duel, answer: null, text: '', peeking: false, problem: null});
}

/** A daily word may be over already. */
export function toRound(state: State, round: Round): State {
  return viewOf(round.game).status === 'playing'
    ? show(state, {name: 'game', round, padCursor: null, last: null})
    : toResult(state, round, false);
}

export function toResult(state: State, round: Round, justEnded: boolean): State {
  return show(
    {...state, share: shareText(round) ?? state.share},
    {name: 'result', round, cursor: 0, justEnded},
  );
}

export function quit(state: State): State {
  return {...state, quitting: true};
}
