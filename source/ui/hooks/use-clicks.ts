import {useRef, useState} from 'react';
import type {Key} from '../../app/state.ts';
import {keyUnder, type Targets} from '../targets.ts';
import {useTerminalEvent} from './use-input-events.ts';

const doubleClickTime = 400;

/** Turns clicks into keys. It gives the map in which clickable boxes enter themselves. */
export function useClicks(press: (key: Key) => void, screen: string): Targets {
  const [targets] = useState((): Targets => new Map());
  const last = useRef({place: '', time: 0, screen});
  useTerminalEvent('click', (click) => {
    const now = {place: `${click.column} ${click.row}`, time: Date.now(), screen};
    const before = last.current;
    last.current = now;
    const key = keyUnder(targets, click);
    // The second half of a double click on a menu would land on the pad that has taken its place.
    const isEcho =
      now.place === before.place && now.time - before.time < doubleClickTime && screen !== before.screen;
    if (key && !(isEcho && key.name !== 'row')) press(key);
  });
  return targets;
}
