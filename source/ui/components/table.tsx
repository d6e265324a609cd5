import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {wrapAround} from '../../app/cursor.ts';
import {colours, type Tone} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {useRowsThatFit} from '../hooks/use-fit.ts';
import {chunked} from '../text.ts';

export type Row = {readonly cells: readonly string[]; readonly tone?: Tone};

type Props = {
  readonly heading?: readonly string[];
  readonly rows: readonly Row[];
  /** Sets every column but the first to the right. */
  readonly figures?: boolean;
};

export function Table({heading, rows, figures}: Props): ReactElement {
  const all: readonly Row[] = heading ? [{cells: heading, tone: 'strong'}, ...rows] : rows;
  return (
    <Box columnGap={2}>
      {all[0]?.cells.map((_, column) => (
        <Box
          key={column}
          flexDirection="column"
          alignItems={figures && column > 0 ? 'flex-end' : 'flex-start'}
        >
          {all.map(({cells, tone}, row) => (
            <Text key={row}>{(tone ? colours[tone] : String)(cells[column] || ' ')}</Text>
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
