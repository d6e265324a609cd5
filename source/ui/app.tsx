import {useApp} from 'ink';
import {type ReactElement, useEffect, useMemo, useReducer, useRef, useState} from 'react';
import {bindingsOf} from '../app/bindings.ts';
import {initialState, reducer} from '../app/reducer.ts';
import type {GameOptions} from '../modes/context.ts';
import {noProgress} from '../progress/progress.ts';
import {openGallery} from '../scene/index.ts';
import {Cramped, isTooSmall} from './components/cramped.tsx';
import {FooterContext, type Toolkit, ToolkitContext} from './contexts.ts';
import {CurrentScreen} from './current-screen.tsx';
import {useKeys} from './hooks/use-keys.ts';
import {useWindowSize} from './hooks/use-window-size.ts';
import {IntroScreen} from './screens/intro.tsx';
import {createTicker} from './ticker.ts';

export type AppProps = {
  readonly options: GameOptions;
  readonly animated: boolean;
  readonly onShare: (text: string) => void;
};

export function App({options, animated, onShare}: AppProps): ReactElement {
  const {store, today, content} = options;
  const {exit} = useApp();
  const [state, dispatch] = useReducer(reducer, null, () =>
    initialState(options, store.isLong ? noProgress : store.read()),
  );
  // A long history is read after the first frame, and before the first key.
  const [isReading, setReading] = useState(store.isLong);
  useEffect(() => {
    if (isReading) dispatch({type: 'restart', state: initialState(options, store.read())});
    setReading(false);
  }, [isReading, options, store]);
  const {columns, rows} = useWindowSize();
  const isCramped = useRef(false);
  const gallery = useMemo(() => openGallery(content.art), [content.art]);
  const ticker = useMemo(() => (animated ? createTicker() : null), [animated]);
  const toolkit = useMemo(
    (): Toolkit => ({say: content.say, size: {columns, rows}, gallery, ticker, dispatch, isCramped}),
    [content.say, columns, rows, gallery, ticker],
  );

  useKeys((key) => {
    ticker?.wake();
    if (!isCramped.current) dispatch({type: 'key', key, today: today()});
  });
  useEffect(() => {
    const warning = store.save(state.context.journal);
    if (warning) dispatch({type: 'warn', warning});
  }, [state.context.journal, store]);
  useEffect(() => {
    if (state.share !== null) onShare(state.share);
    if (state.quitting) exit();
  }, [state.share, state.quitting, onShare, exit]);

  const help = bindingsOf(state.screen).flatMap((binding) => (binding.help ? [binding.help] : []));
  return (
    <ToolkitContext value={toolkit}>
      <FooterContext value={{help, warning: state.warning}}>
        {isTooSmall(toolkit.size) ? (
          <Cramped />
        ) : isReading ? (
          <IntroScreen />
        ) : (
          <CurrentScreen state={state} />
        )}
      </FooterContext>
    </ToolkitContext>
  );
}
