import {type Context, createContext, type RefObject, useContext, useLayoutEffect} from 'react';
import type {Help} from '../app/bindings.ts';
import type {Action} from '../app/reducer.ts';
import type {Messages} from '../messages/messages.ts';
import type {Gallery} from '../scene/index.ts';
import type {Density} from './density.ts';
import type {Targets} from './targets.ts';
import type {Ticker} from './ticker.ts';

/** What any component may draw with. It changes only with the window and the settings. */
export type Toolkit = {
  readonly say: Messages;
  readonly size: Density;
  readonly gallery: Gallery;
  /** Null for still pictures. */
  readonly ticker: Ticker | null;
  readonly dispatch: (action: Action) => void;
  readonly targets: Targets;
  /** True while the window is too small for the screen. */
  readonly isCramped: RefObject<boolean>;
  /** How many stand in a row of the pad, or in a column of the menu, as it is drawn now. */
  readonly run: RefObject<number | undefined>;
};

export const ToolkitContext: Context<Toolkit | null> = createContext<Toolkit | null>(null);

export function useToolkit(): Toolkit {
  const toolkit = useContext(ToolkitContext);
  if (toolkit === null) throw new Error('Screens are drawn inside <App>.');
  return toolkit;
}

/** Only the screen knows how its grid came out, so each key takes that to the reducer. */
export function useRun(length: number): void {
  const {run} = useToolkit();
  useLayoutEffect(() => {
    run.current = length;
    return () => {
      run.current = undefined;
    };
  }, [run, length]);
}

/** What every page ends with. */
type Footer = {
  readonly help: readonly Help[];
  readonly warning: string | null;
  readonly news?: string;
};

export const FooterContext: Context<Footer> = createContext<Footer>({help: [], warning: null});
