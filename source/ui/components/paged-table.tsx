import {Box} from 'ink';
import type {ReactElement} from 'react';
import {wrapAround} from '../../app/cursor.ts';
import type {Key} from '../../app/state.ts';
import {total} from '../../engine/collections.ts';
import type {Table as Sheet} from '../../play/step.ts';
import {useToolkit} from '../contexts.ts';
import {useRowsThatFit} from '../hooks/use-fit.ts';
import {filled} from '../packing.ts';
import {marked} from '../text.ts';
import {tap} from './clickable.tsx';
import {Pager} from './pager.tsx';
import {columnGap, nameWidth, type Row, Table, widthsOf} from './table.tsx';

type Props = Omit<Sheet, 'heading' | 'rows'> & {
  readonly heading?: readonly string[];
  readonly rows: readonly Row[];
  readonly figures?: boolean;
  /** However little room there is, it shows this many. */
  readonly leastRows?: number;
  readonly page: number;
};

/** A table turns to another page sooner than cut a column to less than this. */
const narrowestCut = 12;

/** A list may have thousands of rows, and its first ones tell well enough how wide its columns are. */
const sampled = 60;

const blank: Row = {cells: []};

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
export function PagedTable({
  page,
  rows,
  heading,
  focus,
  figures,
  leastRows = 3,
  ...sheet
}: Props): ReactElement {
  const {say, size} = useToolkit();
  const [atRow = -1, atColumn = -1] = focus?.on === 'rows' ? [focus.at] : [undefined, focus?.at];
  const titles = atColumn < 0 ? heading : heading?.map((cell, column) => marked(cell, column === atColumn));
  const sides = sidePages({...sheet, heading: titles, rows}, size.columns - (atRow < 0 ? 1 : 3));
  const picksRows = atRow >= 0 || (sheet.pickRow !== undefined && atColumn < 0);
  // A finger needs more than one line to hit, and a short list can spare three.
  const pitch = size.isUpright && picksRows ? (rows.length > leastRows ? 2 : 3) : 1;
  const whole = rows.length * pitch + (sides.length > 1 ? 1 : 0);
  const room = useRowsThatFit(Math.min(whole, size.rows), leastRows * Math.min(2, pitch));
  const perPage = Math.max(1, room < whole ? Math.floor((room - 1) / pitch) : rows.length);
  const downs = Math.max(1, Math.ceil(rows.length / perPage));

  const sideOfCursor = sides.findIndex((columns) => columns.includes(atColumn));
  const side = atColumn < 0 ? wrapAround(page, sides.length) : Math.max(0, sideOfCursor);
  const step = atColumn < 0 ? sides.length : 1;
  const down = atRow < 0 ? wrapAround(Math.floor(page / step), downs) : Math.floor(atRow / perPage);
  const first = down * perPage;
  const columns = [...Array(sheet.fixedColumns ?? 0).keys(), ...(sides[side] ?? [])];
  const cellsOf = (cells: readonly string[], isAt = false): string[] =>
    columns.map((column, place) =>
      place === 0 && atRow >= 0 ? marked(cells[column] ?? '', isAt) : (cells[column] ?? ''),
    );
  const shown = rows.slice(first, first + perPage).flatMap(({cells, tone, tones}, place): Row[] => {
    const isAt = first + place === atRow;
    const row = {
      cells: cellsOf(cells, isAt),
      tones: columns.map((column) => (isAt || column === atColumn ? 'chosen' : (tones?.[column] ?? tone))),
    };
    return pitch === 3 ? [blank, row, blank] : [row, blank].slice(0, pitch);
  });

  function keyAt(line: number, place: number): Key {
    const row = Math.floor((line - (heading ? 1 : 0)) / pitch);
    if (row >= 0 && picksRows) return tap(atRow < 0 ? 'table-row' : 'row', first + row);
    return tap('table-column', columns[place] ?? 0);
  }

  return (
    <Box flexDirection="column" alignItems="center" minHeight={room + (heading ? 1 : 0)}>
      <Table
        heading={titles && cellsOf(titles)}
        rows={shown}
        figures={figures}
        names={sheet.fixedColumns ?? 1}
        keyAt={keyAt}
      />
      <Box>
        <Pager
          page={down}
          pages={downs}
          label={sides.length > 1 ? say.menus.rows(down + 1, downs) : undefined}
          keyFor={(to) => (atRow < 0 ? tap('page', to * step + (side % step)) : tap('point', to * perPage))}
        />
        <Pager
          page={side}
          pages={sides.length}
          label={say.menus.columns(side + 1, sides.length)}
          keyFor={(to) => (atColumn < 0 ? tap('page', down * step + to) : tap('point', sides[to]?.[0] ?? 0))}
        />
      </Box>
    </Box>
  );
}
