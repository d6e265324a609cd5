import {useStdout} from 'ink';
import {useCallback, useSyncExternalStore} from 'react';
import type {WindowSize} from '../density.ts';

export function useWindowSize(): WindowSize {
  const {stdout} = useStdout();
  const subscribe = useCallback(
    (listener: () => void) => {
      stdout.on('resize', listener);
      return () => void stdout.off('resize', listener);
    },
    [stdout],
  );
  return {
    columns: useSyncExternalStore(subscribe, () => stdout.columns || 80),
    rows: useSyncExternalStore(subscribe, () => stdout.rows || 24),
  };
}
