import {settingsWarning} from '../menus/settings.ts';
import {type GameOptions, newContext} from '../play/context.ts';
import {changing, home, type Next} from '../play/step.ts';
import {noProgress, type Progress} from '../progress/progress.ts';
import {bindingsOf} from './bindings.ts';
import {follow, show} from './navigation.ts';
import type {Key, State} from './state.ts';

export type Action =
  /** A key comes with the date and the disk as they are at that moment. */
  | {readonly type: 'key'; readonly key: Key; readonly today: string; readonly progress: Progress}
  | {readonly type: 'follow'; readonly next: Next}
  | {readonly type: 'edit'; readonly text: string}
  | {readonly type: 'report'; readonly news: string}
  | {readonly type: 'warn'; readonly warning: string};

export function initialState(options: GameOptions): State {
  const {
    services: {store},
    settings: {player},
    firstStep,
  } = options;
  const isLong = store.isLong();
  const context = newContext(
    options,
    isLong ? {...noProgress(player), kept: store.keptOf(player)} : store.read(player),
  );
  // A long history is read after the first frame. The home menu can be drawn without it.
  const readFirst: Next = () => ({
    kind: 'task',
    run: async () => changing({progress: store.read(player)}, firstStep),
  });
  const state: State = {
    context,
    screen: {name: 'opening'},
    share: null,
    warning: settingsWarning(context) ?? null,
    task: null,
    quitting: false,
  };
  if (!isLong) return follow(state, firstStep);
  return follow(firstStep === home && !options.ownHome ? follow(state, home) : state, readFirst);
}

export function reducer(state: State, action: Action): State {
  const {screen} = state;
  if (state.quitting) return state;
  switch (action.type) {
    case 'key': {
      const binding = bindingsOf(state).find(({keys}) => keys.includes(action.key.name));
      const context = {...state.context, today: action.today, progress: action.progress};
      return binding?.run({...state, context, warning: null, copied: undefined}, screen, action.key) ?? state;
    }
    case 'edit':
      return 'text' in screen ? show({...state, warning: null}, {...screen, text: action.text}) : state;
    case 'follow':
      return follow(state, action.next);
    case 'report':
      return state.task ? {...state, news: action.news} : state;
    case 'warn':
      return {...state, warning: action.warning};
  }
}
