import {type Context, createContext, useContext} from 'react';
import {useToolkit} from '../contexts.ts';
import {isLarge, textWidth} from '../sizes.ts';

/** The width of a column that has something on either side of it. */
export const ColumnContext: Context<number | null> = createContext<number | null>(null);

/** How wide a line may be here. A large window has long lines, which leaves more rows to its picture. */
export function useTextWidth(usual?: number): number {
  const {size} = useToolkit();
  return (
    useContext(ColumnContext) ?? usual ?? (isLarge(size) ? Math.min(size.columns - 4, 156) : textWidth(size))
  );
}
