import {hasReview} from './coaching.ts';
import {difficulties} from './difficulties.ts';
import {newDuel, swapped} from './duel.ts';
import {makeMove, resume} from './moves.ts';
import {quit, show, toDaily, toIntro, toSecret, toSolo, toSubjects, withSubject} from './navigation.ts';
import {subjectsOnOffer} from './practice.ts';
import {type Round, subjectAfter} from './round.ts';
import type {Screen, State} from './state.ts';

export type MenuItem = {readonly label: string; readonly choose: () => State};

export type MenuScreen = Extract<Screen, {cursor: number}>;

/** Subjects stand in columns of this many. */
export const subjectRows = 6;

export function menuOf(state: State, screen: MenuScreen): MenuItem[] {
  switch (screen.name) {
    case 'intro':
      return [
        {label: 'Play', choose: () => toSubjects(state)},
        {label: 'Daily word', choose: () => toDaily(state, state.today)},
        {label: 'Two players', choose: () => toSecret(state, newDuel)},
        {label: 'Stats', choose: () => show(state, {name: 'stats', page: 0})},
        {label: 'Quit', choose: () => quit(state)},
      ];
    case 'subjects':
      return subjectsOnOffer(state.session).map((subject) =>
        subject.kind === 'broken'
          ? {label: `! ${subject.name}`, choose: () => state}
          : {label: subject.name, choose: () => withSubject(state, subject)},
      );
    case 'difficulty':
      return difficulties.map((difficulty) => ({
        label: difficulty.name,
        choose: () => toSolo(state, screen.subject, difficulty),
      }));
    case 'pause':
      return [
        {label: 'Resume', choose: () => resume(state, screen)},
        {label: 'Give up', choose: () => makeMove(state, screen, {kind: 'give-up'})},
        {label: 'Quit', choose: () => quit(state)},
      ];
    case 'result':
      return resultMenu(state, screen.round);
  }
}

export function toReview(state: State, round: Round): State {
  return show(state, {name: 'review', round, page: 0});
}

function resultMenu(state: State, round: Round): MenuItem[] {
  const home: MenuItem = {label: 'Home', choose: () => toIntro(state)};
  const subjects: MenuItem = {label: 'Subjects', choose: () => toSubjects(state)};
  const review: MenuItem[] = hasReview(round.game)
    ? [{label: 'Review', choose: () => toReview(state, round)}]
    : [];
  const {mode} = round;
  if (mode.kind === 'duel') {
    return [{label: 'Swap places', choose: () => toSecret(state, swapped(mode.duel))}, ...review, home];
  }
  if (mode.kind === 'daily') return [home, ...review, {label: 'Quit and share', choose: () => quit(state)}];
  const subject = subjectAfter(state.session, round);
  return subject
    ? [
        {label: 'Next word', choose: () => toSolo(state, subject, round.difficulty)},
        ...review,
        subjects,
        home,
      ]
    : [subjects, ...review, home];
}
