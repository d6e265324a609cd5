import {Box} from 'ink';
import type {ReactElement} from 'react';
import {wrapAround} from '../../app/cursor.ts';
import type {Key} from '../../app/state.ts';
import type {Table as Sheet} from '../../play/step.ts';
import {useToolkit} from '../contexts.ts';
import {useRowsThatFit} from '../hooks/use-fit.ts';
import {filled, total} from '../packing.ts';
import {Pager, pageKey, pointKey} from './pager.tsx';
import {columnGap, nameWidth, type Row, Table, widthsOf} from './table.tsx';

type Props = Omit<Sheet, 'heading' | 'rows'> & {
  readonly heading?: readonly string[];
  readonly rows: readonly Row[];
  readonly figures?: boolean;
  readonly page: number;
};

/** A table turns to another page sooner than cut a column to less than this. */
const narrowestCut = 12;

/** A list may have thousands of rows, and its first ones tell well enough how wide its columns are. */
const sampled = 60;

/** The columns of each sideways page, without the fixed ones. */
export function sidePages(
  {heading = [], rows, fixedColumns: fixed}: Omit<Props, 'page'>,
  room: number,
): number[][] {
  const widths = widthsOf([{cells: heading}, ...rows.slice(0, sampled)]).map(
    (width, column) => Math.min(width, column < (fixed ?? 0) ? nameWidth(room) : narrowestCut) + columnGap,
  );
  const columns = [...widths.keys()].slice(fixed);
  if (fixed === undefined || columns.length === 0) return [columns];
  return filled(columns, (column) => widths[column] ?? 0, room + columnGap - total(widths.slice(0, fixed)));
}

/**
 * As much of a table as fits. The reducer counts pages without knowing the window, so `page` wraps around here:
 * it runs sideways first, and then down. Along the cursor's own direction, the page is the one that it is on.
 */
export function PagedTable({page, rows, heading, focus, figures, ...sheet}: Props): ReactElement {
  const {say, size} = useToolkit();
  const [atRow = -1, atColumn = -1] = focus?.on === 'rows' ? [focus.at] : [undefined, focus?.at];
  const marked = (cell: string, isAt: boolean): string => `${isAt ? '>' : ' '} ${cell}`;
  const titles = atColumn < 0 ? heading : heading?.map((cell, column) => marked(cell, column === atColumn));
  const sides = sidePages({...sheet, heading: titles, rows}, size.columns - (atRow < 0 ? 1 : 4));
  const wanted = Math.min(rows.length, size.rows) + (sides.length > 1 ? 1 : 0);
  const room = useRowsThatFit(wanted, 3);
  const perPage = Math.max(1, room < rows.length || sides.length > 1 ? room - 1 : room);
  const downs = Math.max(1, Math.ceil(rows.length / perPage));

  const sideOfCursor = sides.findIndex((columns) => columns.includes(atColumn));
  const side = atColumn < 0 ? wrapAround(page, sides.length) : Math.max(0, sideOfCursor);
  const step = atColumn < 0 ? sides.length : 1;
  const down = atRow < 0 ? wrapAround(Math.floor(page / step), downs) : Math.floor(atRow / perPage);
  const first = down * perPage;
  // Column -1 holds the cursor's mark, for terminals without colour.
  const fixed = [...Array(sheet.fixedColumns ?? 0).keys()];
  const columns = [...(atRow < 0 ? [] : [-1]), ...fixed, ...(sides[side] ?? [])];
  const shown = rows.slice(first, first + perPage).map(({cells, tone, tones}, place): Row => {
    const isAt = first + place === atRow;
    return {
      cells: columns.map((column) => (column < 0 && isAt ? '>' : (cells[column] ?? ''))),
      tones: columns.map((column) =>
        isAt || (column >= 0 && column === atColumn) ? 'chosen' : (tones?.[column] ?? tone),
      ),
    };
  });

  function keyAt(line: number, place: number): Key | undefined {
    const [row, column = -1] = [line - (heading ? 1 : 0), columns[place]];
    if (row >= 0 && sheet.pickRow && atColumn < 0) return {name: 'table-row', text: `${first + row}`};
    return column < 0 ? undefined : {name: 'table-column', text: `${column}`};
  }

  const titlesShown = titles && columns.map((column) => titles[column] ?? '');
  return (
    <Box flexDirection="column" alignItems="center" minHeight={room + (heading ? 1 : 0)}>
      <Table
        heading={titlesShown}
        rows={shown}
        figures={figures}
        names={fixed.length && columns.length - (sides[side]?.length ?? 0)}
        keyAt={keyAt}
      />
      <Box>
        <Pager
          page={down}
          pages={downs}
          label={sides.length > 1 ? say.menus.rows(down + 1, downs) : undefined}
          keyFor={(to) => (atRow < 0 ? pageKey(to * step + (side % step)) : pointKey(to * perPage))}
        />
        <Pager
          page={side}
          pages={sides.length}
          label={say.menus.columns(side + 1, sides.length)}
          keyFor={(to) => (atColumn < 0 ? pageKey(down * step + to) : pointKey(sides[to]?.[0] ?? 0))}
        />
      </Box>
    </Box>
  );
}
