import type {Messages} from '../messages/messages.ts';
import {hasReview} from '../modes/review.ts';
import {home} from '../modes/step.ts';
import {acrossRuns, directionOf, padColumns, wrapAround} from './cursor.ts';
import {type MenuScreen, menuOf, subjectRows, toReview} from './menus.ts';
import {follow, makeMove, resultOf, show, toRound} from './navigation.ts';
import type {Key, KeyName, Screen, ScreenName, ScreenOf, State} from './state.ts';

export type Help = readonly [
  keys: keyof Messages['keys']['names'],
  action: keyof Messages['keys']['actions'],
];

export type Binding<On extends Screen> = {
  readonly keys: readonly KeyName[];
  /** Its entry in the help line. */
  readonly help?: Help;
  readonly when?: (screen: On) => boolean;
  readonly run: (state: State, screen: On, key: Key) => State;
};

const arrows: readonly KeyName[] = ['up', 'down', 'left', 'right'];

function on<On extends Screen>(
  key: Help[0] & KeyName,
  action: Help[1],
  run: Binding<On>['run'],
  when?: Binding<On>['when'],
): Binding<On> {
  return {keys: [key], help: [key, action], run, when};
}

function moveMenuCursor(state: State, screen: MenuScreen, {name}: Key): State {
  const count = menuOf(state, screen).length;
  const cursor =
    screen.name === 'subjects' && (name === 'left' || name === 'right')
      ? acrossRuns(screen.cursor, count, subjectRows, directionOf(name))
      : wrapAround(screen.cursor + directionOf(name), count);
  return show(state, {...screen, cursor});
}

const menu: ReadonlyArray<Binding<MenuScreen>> = [
  {keys: arrows, help: ['arrows', 'move'], run: moveMenuCursor},
  on('enter', 'choose', (state, screen) => menuOf(state, screen)[screen.cursor]?.choose() ?? state),
];

const paging: Binding<ScreenOf<'review' | 'stats'>> = {
  keys: arrows,
  help: ['arrows', 'page'],
  run: (state, screen, {name}) => show(state, {...screen, page: screen.page + directionOf(name)}),
};

type GameScreen = ScreenOf<'game'>;

const padOf = ({step}: GameScreen): string[] => [...step.round.game.setup.alphabet];

const guess = (state: State, screen: GameScreen, letter = ''): State =>
  makeMove(state, screen, {kind: 'guess', letter});

const buyHint = (state: State, screen: GameScreen): State => makeMove(state, screen, {kind: 'hint'});

function movePadCursor(state: State, screen: GameScreen, {name}: Key): State {
  if (screen.padCursor === null) return show(state, {...screen, padCursor: 0});
  const count = padOf(screen).length;
  const padCursor =
    name === 'up' || name === 'down'
      ? acrossRuns(screen.padCursor, count, padColumns, directionOf(name))
      : wrapAround(screen.padCursor + directionOf(name), count);
  return show(state, {...screen, padCursor});
}

const bindings: {readonly [Name in ScreenName]: ReadonlyArray<Binding<ScreenOf<Name>>>} = {
  intro: menu,
  subjects: [...menu, on('escape', 'back', (state) => follow(state, home))],
  difficulty: [...menu, on('escape', 'back', (state, {step}) => follow(state, step.back))],
  question: [
    on('enter', 'done', (state, {step, text}) => follow(state, step.answer(text))),
    on('tab', 'peek', (state, screen) => show(state, {...screen, isPeeking: !screen.isPeeking})),
    on('escape', 'back', (state, {step}) => follow(state, step.back)),
  ],
  game: [
    {
      keys: ['letter'],
      help: ['letters', 'guess'],
      run: (state, screen, {text}) => guess(state, screen, text),
    },
    {keys: ['paste'], run: (state, screen) => show(state, {...screen, last: 'paste'})},
    {keys: arrows, help: ['arrows', 'pad'], run: movePadCursor},
    on(
      'enter',
      'pick',
      (state, screen) => guess(state, screen, padOf(screen)[screen.padCursor ?? 0]),
      ({padCursor}) => padCursor !== null,
    ),
    on('tab', 'solve', (state, screen) => show(state, {...screen, name: 'solve', text: ''})),
    on('question', 'hint', buyHint, ({step}) => step.round.game.setup.rules.hintsForSale),
    // Where there are no hints the help line leaves the key out, but pressing it still gets an explanation.
    {keys: ['question'], run: buyHint},
    on('escape', 'menu', (state, screen) => show(state, {...screen, name: 'pause', cursor: 0})),
  ],
  solve: [
    on('enter', 'answer', (state, screen) => makeMove(state, screen, {kind: 'solve', text: screen.text})),
    on<ScreenOf<'solve'>>('escape', 'cancel', toRound),
  ],
  pause: [...menu, on<ScreenOf<'pause'>>('escape', 'resume', toRound)],
  result: [
    ...menu,
    on(
      'tab',
      'review',
      (state, {step}) => toReview(state, step),
      ({step}) => hasReview(step.round.game),
    ),
    on('escape', 'menus', (state, {step}) => follow(state, resultOf(state, step).back)),
  ],
  review: [
    paging,
    {
      keys: ['escape', 'enter', 'tab'],
      help: ['escape', 'back'],
      run: (state, {step}) => follow(state, () => ({...step, context: undefined})),
    },
  ],
  stats: [paging, {keys: ['escape', 'enter'], help: ['escape', 'back'], run: (state) => follow(state, home)}],
};

/** The bindings in force. Both the reducer and the help line read these. */
export function bindingsOf(screen: Screen): Array<Binding<Screen>> {
  // The compiler cannot tell that a lookup by the screen's name gives the bindings for that kind of screen.
  const candidates = bindings[screen.name] as ReadonlyArray<Binding<Screen>>;
  return candidates.filter(({when}) => when?.(screen) ?? true);
}
