import {type Context, createContext, type RefObject, useContext} from 'react';
import type {Help} from '../app/bindings.ts';
import type {Action} from '../app/reducer.ts';
import type {Messages} from '../messages/messages.ts';
import type {Gallery} from '../scene/index.ts';
import type {WindowSize} from './sizes.ts';
import type {Targets} from './targets.ts';
import type {Ticker} from './ticker.ts';

/** What any component may draw with. It changes only with the window and the settings. */
export type Toolkit = {
  readonly say: Messages;
  readonly size: WindowSize;
  readonly gallery: Gallery;
  /** Null for still pictures. */
  readonly ticker: Ticker | null;
  readonly dispatch: (action: Action) => void;
  readonly targets: Targets;
  /** True while the window is too small for the screen. */
  readonly isCramped: RefObject<boolean>;
};

export const ToolkitContext: Context<Toolkit | null> = createContext<Toolkit | null>(null);

export function useToolkit(): Toolkit {
  const toolkit = useContext(ToolkitContext);
  if (toolkit === null) throw new Error('Screens are drawn inside <App>.');
  return toolkit;
}

/** What every page ends with. */
export type Footer = {readonly help: readonly Help[]; readonly warning: string | null};

export const FooterContext: Context<Footer> = createContext<Footer>({help: [], warning: null});
