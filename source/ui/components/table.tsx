import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import {wrapAround} from '../../app/cursor.ts';
import {colours, type Tone} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {useRowsThatFit} from '../hooks/use-fit.ts';
import {chunked, clip} from '../text.ts';

export type Row = {readonly cells: readonly string[]; readonly tone?: Tone};

type Props = {
  readonly heading?: readonly string[];
  readonly rows: readonly Row[];
  /** Sets every column but the first to the right. */
  readonly figures?: boolean;
};

const gap = 2;

/** The most that any column may take. Only the widest ones are cut to make a table fit. */
function widestAllowed(widths: readonly number[], room: number): number {
  let limit = Math.min(room, Math.max(...widths));
  while (limit > 3 && widths.reduce((sum, width) => sum + Math.min(width, limit) + gap, -gap) > room) limit--;
  return limit;
}

export function Table({heading, rows, figures}: Props): ReactElement {
  const {size} = useToolkit();
  const all: readonly Row[] = heading ? [{cells: heading, tone: 'strong'}, ...rows] : rows;
  const count = heading?.length ?? Math.max(0, ...rows.map(({cells}) => cells.length));
  const columns = Array.from({length: count}, (_, column) => all.map(({cells}) => cells[column] || ' '));
  const limit = widestAllowed(
    columns.map((cells) => Math.max(...cells.map((cell) => stringWidth(cell)))),
    size.columns - 1,
  );
  const paint = (cell: string, row: number): string =>
    (all[row]?.tone ? colours[all[row].tone] : String)(clip(cell, limit));
  return (
    <Box columnGap={gap}>
      {columns.map((cells, column) => (
        <Box
          key={column}
          flexDirection="column"
          flexShrink={0}
          alignItems={figures && column > 0 ? 'flex-end' : 'flex-start'}
        >
          {cells.map((cell, row) => (
            <Text key={row}>{paint(cell, row)}</Text>
          ))}
        </Box>
      ))}
    </Box>
  );
}

/** As many rows as fit. The reducer counts pages without knowing the window, so `page` wraps around here. */
export function PagedTable({page, rows, ...table}: Props & {readonly page: number}): ReactElement {
  const {say, size} = useToolkit();
  const room = useRowsThatFit(Math.min(rows.length, size.rows), 3);
  const pages = room < rows.length ? chunked(rows, room - 1) : [rows];
  const index = wrapAround(page, pages.length);
  return (
    <Box flexDirection="column" alignItems="center" minHeight={room + (table.heading ? 1 : 0)}>
      <Table {...table} rows={pages[index] ?? []} />
      {pages.length > 1 && <Text>{colours.quiet(say.menus.page(index + 1, pages.length))}</Text>}
    </Box>
  );
}
