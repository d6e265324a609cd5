import {type Key as InkKey, useInput, useStdin} from 'ink';
import {useCallback, useEffect, useEffectEvent, useState, useSyncExternalStore} from 'react';
import type {Key, KeyName} from '../../app/state.ts';
import {keyOf} from '../../engine/letters.ts';
import type {TerminalEvents as Events} from '../../terminal/terminal.ts';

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

/** React draws new state in a later task, but at once if a store has changed too. So the keys are counted in one. */
function keyCounter(): {
  subscribe: (listener: () => void) => () => void;
  read: () => number;
  add: () => void;
} {
  const listeners = new Set<() => void>();
  let count = 0;
  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    read: () => count,
    add() {
      count++;
      for (const listener of listeners) listener();
    },
  };
}

export function useKeys(onKey: (key: Key) => void): void {
  const [counter] = useState(keyCounter);
  useSyncExternalStore(counter.subscribe, counter.read);
  const handle = useEffectEvent((input: string, key: InkKey) => {
    onKey({name: nameOf(input, key), text: input});
    counter.add();
  });
  // Ink would unsubscribe and subscribe again for each new function.
  useInput(useCallback(handle, []));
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
