import {homeChoices} from '../menus/home.ts';
import {moreSubjects} from '../menus/subjects.ts';
import {hasReview} from '../play/review.ts';
import {type Choice, home, quit, type RoundStep} from '../play/step.ts';
import {follow, makeMove, resultOf, show, toHelp, toRound} from './navigation.ts';
import type {Screen, ScreenOf, State} from './state.ts';

export type MenuRow = Omit<Choice, 'next'>;

type MenuItem = MenuRow & {readonly choose: () => State};

export type ScreenWithMenu = Extract<Screen, {cursor: number}>;

function itemsOf(state: State, choices: readonly Choice[]): MenuItem[] {
  return choices
    .filter(({next}) => next !== quit || state.context.venue.canQuit)
    .map(({next, ...row}) => ({...row, choose: () => follow(state, next)}));
}

function copying(state: State, text?: string): MenuItem[] {
  const {menus} = state.context.content.say;
  return text
    ? [{label: state.copied ? menus.copied : menus.copy, choose: () => ({...state, copied: {text}})}]
    : [];
}

/** While the cursor is in a table, its rows or its columns are the choices. */
function stepMenu(state: State, {table, choices, share}: ScreenOf<'menu'>['step']): MenuItem[] {
  if (!table?.focus) return itemsOf(state, choices).toSpliced(1, 0, ...copying(state, share));
  const [items, pick] =
    table.focus.on === 'rows' ? [table.rows, table.pickRow] : [table.heading, table.pickColumn];
  return items.map((_, index) => ({label: '', choose: () => (pick ? follow(state, pick(index)) : state)}));
}

/** The solver reads no clues, so it has nothing to say of a word that is typed from one. */
export const canReview = ({context}: State, {mode, round}: RoundStep): boolean =>
  !mode.invitation && hasReview(context.content, round);

export function toReview(state: State, step: RoundStep): State {
  return show(state, {name: 'review', step, page: 0});
}

/** The mode's usual choice, then the review, the mode's other choices and the ways out. */
function resultMenu(state: State, step: RoundStep): MenuItem[] {
  const {say} = state.context.content;
  const {choices, share} = resultOf(state, step);
  const leave = share ? [{label: say.result.quitAndShare, next: quit}] : [];
  const items = [
    ...itemsOf(state, [...choices, {label: say.menus.home, next: home}]),
    ...copying(state, share),
    ...itemsOf(state, leave),
  ];
  const review = {label: say.review.title, choose: () => toReview(state, step)};
  return canReview(state, step) ? items.toSpliced(1, 0, review) : items;
}

export function menuOf(state: State, screen: ScreenWithMenu): MenuItem[] {
  const {say} = state.context.content;
  const {menus} = say;
  switch (screen.name) {
    case 'intro':
      return itemsOf(state, homeChoices(state.context));
    case 'subjects':
      return [
        ...state.context.content.subjects.map((subject) =>
          subject.kind === 'broken'
            ? {label: `! ${subject.name}`, choose: () => state}
            : {label: subject.name, choose: () => follow(state, screen.step.pick(subject))},
        ),
        ...itemsOf(state, moreSubjects(state.context, screen.step)),
      ];
    case 'menu':
      return stepMenu(state, screen.step);
    case 'difficulty':
      return itemsOf(state, screen.step.choices);
    case 'pause':
      return [
        {label: menus.resume, choose: () => toRound(state, screen)},
        {
          label: screen.step.mode.giveUpLabel?.(say) ?? menus.giveUp,
          choose: () => makeMove(state, screen, {kind: 'give-up'}),
        },
        ...itemsOf(state, [{label: menus.home, next: home}]),
        {label: say.guide.title, choose: () => toHelp(state)},
        ...itemsOf(state, [{label: menus.quit, next: quit}]),
      ];
    case 'result':
      return resultMenu(state, screen.step);
  }
}
