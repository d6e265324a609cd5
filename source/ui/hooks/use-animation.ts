import {useMemo, useSyncExternalStore} from 'react';
import {useToolkit} from '../contexts.ts';

const never = (): (() => void) => () => {};

/** Milliseconds since `since` last changed: Infinity once `length` has passed, and for still pictures. */
export function useAnimation(since: unknown, length = Infinity): number {
  const {ticker} = useToolkit();
  const {start} = useMemo(() => ({since, start: ticker?.now() ?? 0}), [since, ticker]);
  return useSyncExternalStore(ticker?.subscribe ?? never, () => {
    const time = ticker ? ticker.now() - start : Infinity;
    return time < length ? time : Infinity;
  });
}
