import {Box, type BoxProps, type DOMElement} from 'ink';
import {type ReactElement, type ReactNode, useLayoutEffect, useRef} from 'react';
import type {Key, Tap} from '../../app/state.ts';
import {useToolkit} from '../contexts.ts';
import type {KeyAt} from '../targets.ts';

/** A click on the row, column or page with this number. */
export const tap = (name: Tap, index: number): Key => ({name, text: `${index}`});

type Props = BoxProps & {readonly keyAt: KeyAt; readonly children: ReactNode};

/** A box in which a click counts as a key. */
export function Clickable({keyAt, ...box}: Props): ReactElement {
  const {targets} = useToolkit();
  const ref = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (element === null) return;
    targets.set(element, keyAt);
    return () => void targets.delete(element);
  });
  return <Box ref={ref} {...box} />;
}
