import {viewOf} from '../engine/view.ts';
import {inNextLanguage} from '../menus/settings.ts';
import {dropped} from '../menus/subjects.ts';
import type {Messages} from '../messages/messages.ts';
import {home} from '../play/step.ts';
import {directionOf, moved} from './cursor.ts';
import {canReview, menuOf, type ScreenWithMenu, toReview} from './menus.ts';
import {follow, resultOf, show, toHelp, toRound} from './navigation.ts';
import {answer, applyTool, buyHint, guess, isInviting, movePadCursor, padOf} from './round-keys.ts';
import type {Key, KeyName, Screen, ScreenName, ScreenOf, State} from './state.ts';

/** `languages` lists every language under its own name, so it is in no catalogue. */
export type Help = readonly [
  keys: keyof Messages['keys']['names'],
  action: keyof Messages['keys']['actions'] | 'languages',
];

type Binding<On extends Screen> = {
  readonly keys: readonly KeyName[];
  /** Its entry in the help line. */
  readonly help?: Help;
  readonly when?: (screen: On, state: State) => boolean;
  readonly run: (state: State, screen: On, key: Key) => State;
};

const arrows: readonly KeyName[] = ['up', 'down', 'left', 'right'];

/** A binding for one key, with its entry in the help line. */
function on<On extends Screen>(
  key: Help[0] & KeyName,
  action: Help[1],
  run: Binding<On>['run'],
  when?: Binding<On>['when'],
): Binding<On> {
  return {keys: [key], help: [key, action], run, when};
}

const goHome = (state: State): State => follow(state, home);

function moveMenuCursor(state: State, screen: ScreenWithMenu, key: Key): State {
  const {name, run = 1} = key;
  const isSideways = name === 'left' || name === 'right';
  // The arrows that cross a table's cursor turn its pages.
  if (screen.name === 'menu' && screen.step.table?.focus?.on === (isSideways ? 'rows' : 'columns'))
    return turnPage(state, screen, key);
  const count = Math.max(1, menuOf(state, screen).length);
  const cursor = moved(screen.cursor, count, isSideways && run < count ? run : 1, name);
  return show(state, {...screen, cursor});
}

function chooseRow(state: State, screen: ScreenWithMenu, cursor: number): State {
  const chosen = {...screen, cursor};
  return menuOf(show(state, chosen), chosen)[cursor]?.choose() ?? state;
}

const menu: ReadonlyArray<Binding<ScreenWithMenu>> = [
  {keys: arrows, help: ['arrows', 'move'], run: moveMenuCursor},
  on('enter', 'choose', (state, screen) => chooseRow(state, screen, screen.cursor)),
  {keys: ['row'], run: (state, screen, {text}) => chooseRow(state, screen, Number(text))},
  {keys: ['point'], run: (state, screen, {text}) => show(state, {...screen, cursor: Number(text)})},
];

function turnPage(
  state: State,
  screen: ScreenOf<'review' | 'stats' | 'help' | 'menu'>,
  {name, text}: Key,
): State {
  return show(state, {...screen, page: name === 'page' ? Number(text) : screen.page + directionOf(name)});
}

function pickInTable(state: State, {step: {table}}: ScreenOf<'menu'>, {name, text}: Key): State {
  const pick = name === 'table-row' ? table?.pickRow : table?.pickColumn;
  return pick ? follow(state, pick(Number(text))) : state;
}

const paging: Binding<ScreenOf<'review' | 'stats' | 'help'>> = {
  keys: [...arrows, 'page'],
  help: ['arrows', 'page'],
  run: turnPage,
};

/** A dropped file arrives as its path. */
function drop(state: State, screen: ScreenOf<'intro' | 'subjects'>, {text}: Key): State {
  return /[/\\]/.test(text)
    ? follow(state, dropped(text, 'step' in screen ? screen.step : undefined))
    : state;
}

const bindings: {readonly [Name in ScreenName]: ReadonlyArray<Binding<ScreenOf<Name>>>} = {
  opening: [],
  intro: [
    ...menu,
    {keys: ['paste'], run: drop},
    on('tab', 'languages', (state) => follow(state, inNextLanguage(home))),
  ],
  subjects: [...menu, {keys: ['paste'], run: drop}, on('escape', 'back', goHome)],
  difficulty: [...menu, on('escape', 'back', (state, {step}) => follow(state, step.back))],
  menu: [
    ...menu,
    on<ScreenOf<'menu'>>('tab', 'page', turnPage, ({step}) =>
      step.table ? !step.table.focus : !!step.share,
    ),
    {keys: ['page'], run: turnPage},
    {keys: ['table-row', 'table-column'], run: pickInTable},
    {keys: ['paste'], run: (state, {step}, {text}) => (step.paste ? follow(state, step.paste(text)) : state)},
    on('escape', 'back', (state, {step}) => follow(state, step.back)),
  ],
  question: [
    on('enter', 'done', (state, {step, text}) => follow(state, step.answer(text))),
    {
      keys: ['down'],
      run: (state, {step, text}) => (step.other ? follow(state, step.other.answer(text)) : state),
    },
    on(
      'tab',
      'peek',
      (state, screen) => show(state, {...screen, isPeeking: !screen.isPeeking}),
      ({step}) => step.isSecret === true,
    ),
    on('escape', 'back', (state, {step}) => follow(state, step.back)),
  ],
  game: [
    {
      keys: ['letter', 'pad'],
      help: ['letters', 'guess'],
      run: (state, screen, {text}) => guess(state, screen, text),
    },
    {keys: ['digit'], run: applyTool},
    {keys: ['paste'], run: (state, screen) => show(state, {...screen, last: 'paste'})},
    {keys: arrows, help: ['arrows', 'pad'], run: movePadCursor},
    on(
      'enter',
      'pick',
      (state, screen) => guess(state, screen, padOf(screen)[screen.padCursor ?? 0]),
      ({padCursor}) => padCursor !== null,
    ),
    on('tab', 'solve', (state, screen) => show(state, {...screen, name: 'solve', text: '', last: null})),
    on(
      'question',
      'hint',
      buyHint,
      ({step: {round}}) => round.game.setup.rules.hintsForSale && viewOf(round.game).lives > 1,
    ),
    // Where no hint can be bought the help line leaves the key out, but pressing it still gets an explanation.
    {keys: ['question'], run: buyHint},
    on('escape', 'menu', (state, screen) => show(state, {...screen, name: 'pause', cursor: 0})),
  ],
  solve: [
    on('enter', 'answer', answer),
    {keys: ['pad'], run: (state, screen, {text}) => guess(state, screen, text)},
    {
      keys: ['question'],
      run: buyHint,
      when: (screen, state) => screen.text === '' && isInviting(screen, state),
    },
    {keys: ['tab', 'up', 'down', 'escape'], help: ['tab', 'letters'], run: toRound, when: isInviting},
    on<ScreenOf<'solve'>>('escape', 'cancel', toRound, (screen, state) => !isInviting(screen, state)),
  ],
  pause: [
    ...menu,
    on(
      'escape',
      'resume',
      (state, screen) => toRound(state, {...screen, hasEscaped: true}),
      ({hasEscaped}) => !hasEscaped,
    ),
    on('escape', 'home', goHome, ({hasEscaped}) => hasEscaped === true),
  ],
  result: [
    ...menu,
    on(
      'tab',
      'review',
      (state, {step}) => toReview(state, step),
      ({step}, state) => canReview(state, step),
    ),
    on('escape', 'menus', (state, {step}) => follow(state, resultOf(state, step).back)),
  ],
  review: [
    paging,
    {
      keys: ['escape', 'enter', 'tab'],
      help: ['escape', 'back'],
      run: (state, {step}) => toRound(state, {step, padCursor: null, last: null}),
    },
  ],
  help: [
    paging,
    {
      keys: ['escape', 'enter', 'question', 'help'],
      help: ['escape', 'back'],
      run: (state, {back}) => show(state, back),
    },
  ],
  stats: [paging, {keys: ['escape', 'enter'], help: ['escape', 'back'], run: goHome}],
};

/** In a round `?` buys a hint, and in a field it is text. F1 works there too. */
const everywhere: ReadonlyArray<Binding<Screen>> = [
  on(
    'question',
    'help',
    toHelp,
    (screen) => 'cursor' in screen || screen.name === 'stats' || screen.name === 'review',
  ),
  {keys: ['help'], run: toHelp},
];

/** The bindings in force. Both the reducer and the help line read these. */
export function bindingsOf(state: State): Array<Binding<Screen>> {
  const {task} = state;
  const back = task?.back;
  if (task) return back ? [on('escape', 'cancel', (stopped) => follow(stopped, back))] : [];
  // The compiler cannot tell that a lookup by the screen's name gives the bindings for that kind of screen.
  const candidates = bindings[state.screen.name] as ReadonlyArray<Binding<Screen>>;
  return [...candidates, ...everywhere].filter(({when}) => when?.(state.screen, state) ?? true);
}

export function helpOf(state: State): Help[] {
  // Work that cannot be stopped is brief, and the line should not blink meanwhile.
  return bindingsOf(state.task?.back ? state : {...state, task: null}).flatMap(({help}) =>
    help ? [help] : [],
  );
}
