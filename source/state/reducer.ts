import {bindingsOf} from './bindings.ts';
import type {Memory} from './memory.ts';
import {show, toDaily, toSolo} from './navigation.ts';
import {newSession, type Preset, type World} from './session.ts';
import type {Key, State} from './state.ts';

export type Start = {
  readonly world: World;
  readonly memory: Memory;
  readonly preset: Preset;
  readonly today: string;
};

export type Action =
  | {readonly type: 'key'; readonly key: Key; readonly today: string}
  | {readonly type: 'edit'; readonly text: string}
  | {readonly type: 'warn'; readonly warning: string}
  | {readonly type: 'restart'; readonly start: Start};

export function initialState({world, memory, preset, today}: Start): State {
  const state: State = {
    session: newSession(world, memory),
    screen: {name: 'intro', cursor: 0},
    today,
    preset,
    chosen: {},
    share: null,
    warning: null,
    quitting: false,
  };
  if (preset.daily) return toDaily(state, preset.daily);
  return preset.subject && preset.difficulty ? toSolo(state, preset.subject, preset.difficulty) : state;
}

export function reducer(state: State, action: Action): State {
  const {screen} = state;
  if (state.quitting) return state;
  switch (action.type) {
    case 'key': {
      const binding = bindingsOf(screen).find(({keys}) => keys.includes(action.key.name));
      return binding?.run({...state, today: action.today, warning: null}, screen, action.key) ?? state;
    }
    case 'edit':
      if (screen.name === 'secret') return show(state, {...screen, text: action.text, problem: null});
      return screen.name === 'solve' ? show(state, {...screen, text: action.text}) : state;
    case 'warn':
      return {...state, warning: action.warning};
    case 'restart':
      return initialState(action.start);
  }
}
