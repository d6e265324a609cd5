import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import type {Key} from '../../app/state.ts';
import {total} from '../../engine/collections.ts';
import {useToolkit} from '../contexts.ts';
import {clip, clipName} from '../text.ts';
import {type Tone, theme} from '../theme.ts';
import {Clickable} from './clickable.tsx';

export type Row = {
  readonly cells: readonly string[];
  readonly tone?: Tone;
  /** The tones of single cells, which beat the row's. */
  readonly tones?: ReadonlyArray<Tone | undefined>;
};

type Props = {
  readonly heading?: readonly string[];
  readonly rows: readonly Row[];
  /** Sets every column but the first to the right. */
  readonly figures?: boolean;
  /** How many columns at the left hold names. They are cut last, and in the middle, so that two never read as one. */
  readonly names?: number;
  /** The columns that it may take, if not the whole window. */
  readonly width?: number;
  /** What a click on a cell counts as. The heading is row 0, if there is one. */
  readonly keyAt?: (row: number, column: number) => Key | undefined;
};

export const columnGap = 2;

export function widthsOf(rows: readonly Row[]): number[] {
  const count = Math.max(0, ...rows.map(({cells}) => cells.length));
  return Array.from({length: count}, (_, column) =>
    Math.max(...rows.map(({cells}) => stringWidth(cells[column] || ' '))),
  );
}

/** The most that a column of names keeps when others need the room. */
export const nameWidth = (room: number): number => Math.floor(room * 0.6);

/** The most that any column may take. Only the widest ones are cut to make a table fit. */
function widestAllowed(widths: readonly number[], room: number): number {
  let limit = Math.min(room, Math.max(...widths));
  const needed = (): number => widths.reduce((sum, width) => sum + Math.min(width, limit) + columnGap, 0);
  while (limit > 3 && needed() - columnGap > room) limit--;
  return limit;
}

export function Table({heading, rows, figures, names = 0, width, keyAt}: Props): ReactElement {
  const {size} = useToolkit();
  const all: readonly Row[] = heading ? [{cells: heading, tone: 'strong'}, ...rows] : rows;
  const widths = widthsOf(all).slice(0, heading?.length);
  const room = width ?? size.columns - 1;
  // Columns close up where that saves them from being cut.
  const spare = room - total(widths);
  const isTight = spare >= widths.length - 1 && spare < columnGap * (widths.length - 1);
  const [ofNames, others] = [widths.slice(0, names), widths.slice(names)];
  const spanOf = (some: readonly number[]): number => total(some) + columnGap * some.length;
  const nameLimit = isTight ? room : Math.max(nameWidth(room), room - spanOf(others));
  const limit = isTight
    ? room
    : widestAllowed(others, room - spanOf(ofNames.map((each) => Math.min(each, nameLimit))));
  return (
    <Box>
      {widths.map((_, column) => (
        <Clickable
          key={column}
          keyAt={({row}) => keyAt?.(row, column)}
          flexDirection="column"
          flexShrink={0}
          paddingLeft={column === 0 ? 0 : isTight ? 1 : columnGap}
          alignItems={figures && column > 0 ? 'flex-end' : 'flex-start'}
        >
          {all.map(({cells, tone = 'plain', tones}, row) => (
            <Text key={row} {...theme[tones?.[column] ?? tone]}>
              {column < names ? clipName(cells[column] || ' ', nameLimit) : clip(cells[column] || ' ', limit)}
            </Text>
          ))}
        </Clickable>
      ))}
    </Box>
  );
}
