import {Box} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {useToolkit} from '../contexts.ts';
import type {Density} from '../density.ts';
import {ColumnContext} from '../hooks/use-text-width.ts';

/** The room on each side of a middle column, less a margin. */
export function flankWidth({columns}: Density, middle: number): number {
  return Math.min(64, Math.floor((columns - middle) / 2) - 1);
}

export type Flanks = {readonly left?: ReactNode; readonly right?: ReactNode};

type Props = Flanks & {readonly width: number; readonly minHeight?: number; readonly children: ReactNode};

/** A column of some width in the middle of the window, with something on either side. */
export function Flanked({width, minHeight, left, right, children}: Props): ReactElement {
  const side = flankWidth(useToolkit().size, width);
  const column = (content: ReactNode, columns: number): ReactElement => (
    <ColumnContext value={columns}>
      <Box width={columns} flexDirection="column" alignItems="center" justifyContent="center">
        {content}
      </Box>
    </ColumnContext>
  );
  return (
    <Box minHeight={minHeight} columnGap={1}>
      {column(left, side)}
      {column(children, width)}
      {column(right, side)}
    </Box>
  );
}
