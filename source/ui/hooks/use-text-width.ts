import {type Context, createContext, useContext} from 'react';
import {useToolkit} from '../contexts.ts';

/** The width of a column that has something on either side of it. */
export const ColumnContext: Context<number | null> = createContext<number | null>(null);

/** How wide a line may be here. */
export function useTextWidth(usual?: number): number {
  const {size} = useToolkit();
  return useContext(ColumnContext) ?? usual ?? size.textWidth;
}
