import {hasReview} from './coaching.ts';
import {acrossRuns, directionOf, padColumns, wrapAround} from './cursor.ts';
import {type MenuScreen, menuOf, subjectRows, toReview} from './menus.ts';
import {guess, makeMove, paste, resume, submitSecret} from './moves.ts';
import {show, toIntro, toResult, toSubjects} from './navigation.ts';
import type {Key, KeyName, Screen, ScreenName, ScreenOf, State} from './state.ts';

export type Binding<On extends Screen> = {
  readonly keys: readonly KeyName[];
  /** Its place in the help line. */
  readonly help?: readonly [keys: string, does: string];
  readonly when?: (screen: On) => boolean;
  readonly run: (state: State, screen: On, key: Key) => State;
};

const arrows: readonly KeyName[] = ['up', 'down', 'left', 'right'];

const menu: ReadonlyArray<Binding<MenuScreen>> = [
  {
    keys: arrows,
    help: ['arrows', 'move'],
    run(state, screen, {name}) {
      const count = menuOf(state, screen).length;
      const cursor =
        screen.name === 'subjects' && (name === 'left' || name === 'right')
          ? acrossRuns(screen.cursor, count, subjectRows, directionOf(name))
          : wrapAround(screen.cursor + directionOf(name), count);
      return show(state, {...screen, cursor});
    },
  },
  {
    keys: ['enter'],
    help: ['Enter', 'choose'],
    run: (state, screen) => menuOf(state, screen)[screen.cursor]?.choose() ?? state,
  },
];

const paging: Binding<ScreenOf<'review' | 'stats'>> = {
  keys: arrows,
  help: ['arrows', 'page'],
  run: (state, screen, {name}) => show(state, {...screen, page: screen.page + directionOf(name)}),
};

function back<On extends Screen>(does: string, run: Binding<On>['run']): Binding<On> {
  return {keys: ['escape'], help: ['Esc', does], run};
}

function movePadCursor(state: State, screen: ScreenOf<'game'>, {name}: Key): State {
  if (screen.padCursor === null) return show(state, {...screen, padCursor: 0});
  const count = [...screen.round.game.setup.alphabet].length;
  const padCursor =
    name === 'up' || name === 'down'
      ? acrossRuns(screen.padCursor, count, padColumns, directionOf(name))
      : wrapAround(screen.padCursor + directionOf(name), count);
  return show(state, {...screen, padCursor});
}

const bindings: {readonly [Name in ScreenName]: ReadonlyArray<Binding<ScreenOf<Name>>>} = {
  intro: menu,
  subjects: [...menu, back('back', toIntro)],
  difficulty: [...menu, back('back', (state) => (state.preset.subject ? toIntro(state) : toSubjects(state)))],
  game: [
    {keys: ['letter'], help: ['a-z', 'guess'], run: (state, screen, {text}) => guess(state, screen, text)},
    {keys: ['paste'], run: (state, screen, {text}) => paste(state, screen, text)},
    {keys: arrows, help: ['arrows', 'pad'], run: movePadCursor},
    {
      keys: ['enter'],
      help: ['Enter', 'pick'],
      when: ({padCursor}) => padCursor !== null,
      run: (state, screen) =>
        guess(state, screen, [...screen.round.game.setup.alphabet][screen.padCursor ?? 0] ?? ''),
    },
    {
      keys: ['tab'],
      help: ['Tab', 'solve'],
      run: (state, screen) => show(state, {...screen, name: 'solve', text: ''}),
    },
    {
      keys: ['question'],
      help: ['?', 'hint'],
      when: ({round}) => round.game.setup.rules.hintsForSale,
      run: (state, screen) => makeMove(state, screen, {kind: 'hint'}),
    },
    // Unlisted where there are no hints, but it still says why nothing happened.
    {keys: ['question'], run: (state, screen) => makeMove(state, screen, {kind: 'hint'})},
    back('menu', (state, screen) => show(state, {...screen, name: 'pause', cursor: 0})),
  ],
  solve: [
    {
      keys: ['enter'],
      help: ['Enter', 'answer'],
      run: (state, screen) => makeMove(state, screen, {kind: 'solve', text: screen.text}),
    },
    back<ScreenOf<'solve'>>('cancel', resume),
  ],
  pause: [...menu, back<ScreenOf<'pause'>>('resume', resume)],
  result: [
    ...menu,
    {
      keys: ['tab'],
      help: ['Tab', 'review'],
      when: ({round}) => hasReview(round.game),
      run: (state, {round}) => toReview(state, round),
    },
    back('menus', (state, {round}) => (round.mode.kind === 'solo' ? toSubjects(state) : toIntro(state))),
  ],
  review: [
    paging,
    {
      keys: ['escape', 'enter', 'tab'],
      help: ['Esc', 'back'],
      run: (state, {round}) => toResult(state, round, false),
    },
  ],
  stats: [paging, {keys: ['escape', 'enter'], help: ['Esc', 'back'], run: toIntro}],
  secret: [
    {keys: ['enter'], help: ['Enter', 'done'], run: submitSecret},
    {
      keys: ['tab'],
      help: ['Tab', 'peek'],
      run: (state, screen) => show(state, {...screen, peeking: !screen.peeking}),
    },
    back('back', (state, screen) =>
      screen.answer === null ? toIntro(state) : show(state, {...screen, answer: null, text: screen.answer}),
    ),
  ],
};

/** The bindings in force. Both the reducer and the help line read these. */
export function bindingsOf(screen: Screen): Array<Binding<Screen>> {
  // The table pairs each screen with its own bindings, which a lookup by name cannot show the compiler.
  const candidates = bindings[screen.name] as ReadonlyArray<Binding<Screen>>;
  return candidates.filter(({when}) => when?.(screen) ?? true);
}
