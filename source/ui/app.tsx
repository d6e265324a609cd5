import {useApp} from 'ink';
import {type ReactElement, useEffect, useMemo, useReducer, useRef} from 'react';
import {helpOf} from '../app/bindings.ts';
import {type Action, initialState, reducer} from '../app/reducer.ts';
import type {Key, State} from '../app/state.ts';
import type {GameOptions} from '../play/context.ts';
import {openGallery} from '../scene/index.ts';
import {longestPaste, type Terminal} from '../terminal/terminal.ts';
import {FooterContext, type Toolkit, ToolkitContext} from './contexts.ts';
import {CurrentScreen} from './current-screen.tsx';
import {densityOf} from './density.ts';
import {useClicks} from './hooks/use-clicks.ts';
import {useKeys, useTerminalEvent, useWindowSize} from './hooks/use-input-events.ts';
import {useTerminal} from './hooks/use-terminal.ts';
import {createTicker} from './ticker.ts';

export type AppProps = {
  readonly options: GameOptions;
  readonly terminal: Omit<Terminal, 'stdin' | 'stdout' | 'close'>;
  /** Hears of each new state, so that a test can follow the real game. */
  readonly observe?: (state: State, dispatch: (action: Action) => void) => void;
};

export function App({options, terminal, observe}: AppProps): ReactElement {
  const {services} = options;
  const {exit} = useApp();
  const [state, dispatch] = useReducer(reducer, options, initialState);
  const {content, settings, journal} = state.context;
  const {columns, rows} = useWindowSize();
  const isCramped = useRef(false);
  const run = useRef<number>(undefined);
  const gallery = useMemo(() => openGallery(content.art), [content.art]);
  const ticker = useMemo(() => (settings.animation ? createTicker() : null), [settings.animation]);

  function press(key: Key): void {
    ticker?.wake();
    if (!isCramped.current)
      dispatch({
        type: 'key',
        key: {...key, run: run.current},
        today: services.today(),
        progress: services.store.read(settings.player),
      });
  }

  useKeys(press);
  useTerminalEvent('help', () => press({name: 'help', text: ''}));
  useTerminalEvent('paste', (text) => press({name: 'paste', text}));
  useTerminalEvent('longPaste', () =>
    dispatch({type: 'warn', warning: content.say.menus.longPaste(longestPaste)}),
  );
  const targets = useClicks(press, state.screen.name);
  useTerminal(terminal, state);

  useEffect(() => {
    const warning = services.store.save(journal);
    if (warning) dispatch({type: 'warn', warning});
  }, [journal, services]);
  useEffect(() => {
    if (!state.task) return;
    const stop = new AbortController();
    const {signal} = stop;
    state.task
      .run(services, {signal, report: (news) => signal.aborted || dispatch({type: 'report', news})})
      .then(
        (next) => signal.aborted || dispatch({type: 'follow', next}),
        (error) => signal.aborted || exit(error),
      );
    return () => stop.abort();
  }, [state.task, services, exit]);
  useEffect(() => {
    if (state.quitting) exit();
  }, [state.quitting, exit]);
  useEffect(() => void observe?.(state, dispatch), [state, observe]);

  const toolkit = useMemo(
    (): Toolkit => ({
      say: content.say,
      size: densityOf(columns, rows),
      gallery,
      ticker,
      dispatch,
      targets,
      isCramped,
      run,
    }),
    [content.say, columns, rows, gallery, ticker, targets],
  );
  const {warning, news} = state;
  const help = helpOf(state);
  // A context that changes makes React search the whole page for those who use it.
  const footer = useMemo(() => ({help, warning, news}), [help.join(), warning, news]);
  return (
    <ToolkitContext value={toolkit}>
      <FooterContext value={footer}>
        <CurrentScreen state={state} />
      </FooterContext>
    </ToolkitContext>
  );
}
