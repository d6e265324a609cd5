import {type Key as InkKey, useInput} from 'ink';
import type {Key, KeyName} from '../../app/state.ts';
import {charactersOf, keyOf} from '../../engine/letters.ts';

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
  if (charactersOf(input).length > 1) return 'paste';
  if (input === '?') return 'question';
  return keyOf(input) === null ? 'other' : 'letter';
}

export function useKeys(onKey: (key: Key) => void): void {
  useInput((input, key) => onKey({name: nameOf(input, key), text: input}));
}
