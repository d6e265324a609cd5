import {type Key as InkKey, useInput, useStdin, useStdout} from 'ink';
import {useCallback, useEffect, useEffectEvent, useRef, useSyncExternalStore} from 'react';
import type {Key, KeyName} from '../../app/state.ts';
import {keyOf} from '../../engine/letters.ts';
import type {TerminalEvents as Events} from '../../terminal/terminal.ts';
import type {WindowSize} from '../density.ts';

const namedKeys: ReadonlyArray<readonly [keyof InkKey, KeyName]> = [
  ['upArrow', 'up'],
  ['downArrow', 'down'],
  ['leftArrow', 'left'],
  ['rightArrow', 'right'],
  ['return', 'enter'],
  ['escape', 'escape'],
  ['tab', 'tab'],
];

function nameOf(input: string, key: InkKey): KeyName {
  const named = namedKeys.find(([flag]) => key[flag]);
  if (named) return named[1];
  if (key.ctrl || key.meta) return 'other';
  if (input === '?') return 'question';
  if (/^[1-9]$/.test(input)) return 'digit';
  return keyOf(input) === null ? 'other' : 'letter';
}

export function useKeys(onKey: (key: Key) => void): void {
  const count = useRef(0);
  const handle = useEffectEvent((input: string, key: InkKey) => {
    count.current++;
    onKey({name: nameOf(input, key), text: input});
  });
  // Ink would unsubscribe and subscribe again for each new function.
  useInput(useCallback(handle, []));
  // React draws new state in a later task, but at once if a store has changed too. The count of keys is that store.
  useReading(useStdin().stdin, 'readable', () => count.current);
}

export function useWindowSize(): WindowSize {
  const {stdout} = useStdout();
  return {
    columns: useReading(stdout, 'resize', () => stdout.columns || 80),
    rows: useReading(stdout, 'resize', () => stdout.rows || 24),
  };
}

/** A number that is read again after each such event. */
function useReading(stream: NodeJS.EventEmitter, event: string, read: () => number): number {
  const subscribe = useCallback(
    (listener: () => void) => {
      stream.on(event, listener);
      return () => void stream.off(event, listener);
    },
    [stream, event],
  );
  return useSyncExternalStore(subscribe, read);
}

/** Ink knows only keys. The terminal layer sends clicks and pastes beside them. */
export function useTerminalEvent<Name extends keyof Events>(
  name: Name,
  handle: (event: Events[Name]) => void,
): void {
  const {stdin} = useStdin();
  const onEvent = useEffectEvent(handle);
  useEffect(() => {
    const listener = (event: Events[Name]): void => onEvent(event);
    stdin.on(name, listener);
    return () => void stdin.off(name, listener);
  }, [stdin, name]);
}
