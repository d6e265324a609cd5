import {type GameOptions, newContext} from '../modes/context.ts';
import type {Progress} from '../progress/progress.ts';
import {bindingsOf} from './bindings.ts';
import {follow, show} from './navigation.ts';
import type {Key, State} from './state.ts';

export type Action =
  | {readonly type: 'key'; readonly key: Key; readonly today: string}
  | {readonly type: 'edit'; readonly text: string}
  | {readonly type: 'warn'; readonly warning: string}
  | {readonly type: 'restart'; readonly state: State};

export function initialState(options: GameOptions, progress: Progress): State {
  const context = newContext(options, progress);
  const screen = {name: 'intro', cursor: 0} as const;
  return follow({context, screen, share: null, warning: null, quitting: false}, options.firstStep);
}

export function reducer(state: State, action: Action): State {
  const {screen} = state;
  if (state.quitting) return state;
  switch (action.type) {
    case 'key': {
      const binding = bindingsOf(screen).find(({keys}) => keys.includes(action.key.name));
      const context = {...state.context, today: action.today};
      return binding?.run({...state, context, warning: null}, screen, action.key) ?? state;
    }
    case 'edit':
      return 'text' in screen ? show(state, {...screen, text: action.text}) : state;
    case 'restart':
      return action.state;
    case 'warn':
      return {...state, warning: action.warning};
  }
}
