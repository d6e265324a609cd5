import {useApp} from 'ink';
import {type ReactElement, useEffect, useMemo, useReducer, useRef, useState} from 'react';
import {openGallery} from '../scene/index.ts';
import {blankMemory} from '../state/memory.ts';
import {initialState, reducer} from '../state/reducer.ts';
import type {Launch} from '../state/session.ts';
import {CurrentScreen} from './current-screen.tsx';
import {useKeys} from './hooks/use-keys.ts';
import {useSaving} from './hooks/use-saving.ts';
import {type Surroundings, SurroundingsContext} from './surroundings.ts';
import {createTicker} from './ticker.ts';

export type AppProps = Launch & {
  readonly art: (path: string) => string | undefined;
  readonly animated: boolean;
  readonly today: () => string;
  readonly onShare: (text: string) => void;
};

export function App({
  world,
  preset,
  store,
  vocabulary,
  art,
  animated,
  today,
  onShare,
}: AppProps): ReactElement {
  const {exit} = useApp();
  const [state, dispatch] = useReducer(reducer, null, () =>
    initialState({world, preset, today: today(), memory: store.isLong ? blankMemory : store.read()}),
  );

  // A long history is read after the first frame, and before the first key.
  const [isWaiting, setWaiting] = useState(store.isLong);
  useEffect(() => {
    if (!isWaiting) return;
    dispatch({type: 'restart', start: {world, preset, today: today(), memory: store.read()}});
    setWaiting(false);
  }, [isWaiting, world, preset, store, today]);

  const isCramped = useRef(false);
  const surroundings = useMemo(
    (): Surroundings => ({
      gallery: openGallery(art),
      vocabulary,
      ticker: animated ? createTicker() : null,
      isCramped,
    }),
    [art, vocabulary, animated],
  );

  useKeys((key) => {
    surroundings.ticker?.wake();
    if (!isCramped.current) dispatch({type: 'key', key, today: today()});
  });
  useSaving(state.session.journal, store, dispatch);
  useEffect(() => {
    if (state.share !== null) onShare(state.share);
    if (state.quitting) exit();
  }, [state.share, state.quitting, onShare, exit]);

  return (
    <SurroundingsContext value={surroundings}>
      <CurrentScreen state={state} isWaiting={isWaiting} onEdit={(text) => dispatch({type: 'edit', text})} />
    </SurroundingsContext>
  );
}
