import {type Context, createContext, type RefObject, useContext} from 'react';
import type {Vocabulary} from '../engine/vocabulary.ts';
import type {Gallery} from '../scene/index.ts';
import type {Ticker} from './ticker.ts';

export type Surroundings = {
  readonly gallery: Gallery;
  readonly vocabulary: () => Vocabulary;
  /** Null for still pictures. */
  readonly ticker: Ticker | null;
  /** True while the window is too small for the screen. */
  readonly isCramped: RefObject<boolean>;
};

export const SurroundingsContext: Context<Surroundings | null> = createContext<Surroundings | null>(null);

export function useSurroundings(): Surroundings {
  const surroundings = useContext(SurroundingsContext);
  if (surroundings === null) throw new Error('Screens are drawn inside <App>.');
  return surroundings;
}
