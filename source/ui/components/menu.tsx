import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import type {MenuRow} from '../../app/menus.ts';
import {useRun, useToolkit} from '../contexts.ts';
import {useTextWidth} from '../hooks/use-text-width.ts';
import {filled} from '../packing.ts';
import {chunked, clipName, marked} from '../text.ts';
import {frame, theme} from '../theme.ts';
import {Clickable, tap} from './clickable.tsx';
import {PagedTable} from './paged-table.tsx';
import {Pager} from './pager.tsx';

export type MenuProps = {readonly items: readonly MenuRow[]; readonly cursor: number};

/** A menu this short is always shown whole. A longer one shows the page that the cursor is on. */
const shortMenu = 6;

/** The most rows that a low window can give to a menu and keep its picture. */
const lowMenu = 4;

type GridProps = MenuProps & {
  /** It has as few rows as will hold it, within these. If the most are too few, it has pages. */
  readonly leastRows?: number;
  readonly mostRows?: number;
  readonly longestLabel?: number;
};

/** Choices that run down each column in turn, so that Down is always the next one and Right the one beside it. */
export function GridMenu({
  items,
  cursor,
  leastRows = 1,
  mostRows = shortMenu,
  longestLabel,
}: GridProps): ReactElement {
  const {size} = useToolkit();
  const width = useTextWidth(size.columns);
  const gap = size.isCompact || size.isNarrow ? 1 : 3;
  const pitch = size.isUpright ? 2 : 1;
  const cells = items.map(({label, details = [], briefDetails = details}, index) => {
    const text = clipName([label, ...briefDetails].join(' ').trim(), longestLabel ?? width - 2);
    return {index, text, width: stringWidth(text) + 2 + gap};
  });
  const widthOf = (column: typeof cells): number => Math.max(...column.map((cell) => cell.width));
  const pagesWith = (rows: number): Array<Array<typeof cells>> =>
    filled(chunked(cells, rows), widthOf, width + gap);
  let rows = leastRows;
  while (rows < Math.min(mostRows, size.isLow ? lowMenu : Infinity) && pagesWith(rows).length > 1) rows++;
  useRun(rows);
  const pages = pagesWith(rows);
  const page = pages.findIndex((columns) => columns.flat().some(({index}) => index === cursor));
  // The sizes are given, as Yoga would otherwise measure each choice again for every box that the menu is in.
  return (
    <Box flexDirection="column" alignItems="center">
      <Box columnGap={gap}>
        {pages[page]?.map((column, place) => (
          <Box
            key={place}
            flexDirection="column"
            width={widthOf(column) - gap}
            height={Math.max(column.length * pitch, pages.length > 1 ? rows : 0)}
          >
            {column.map(({index, text}) => (
              <Clickable key={index} height={pitch} keyAt={() => tap('row', index)}>
                <Text {...theme[index === cursor ? 'chosen' : 'plain']}>
                  {marked(text, index === cursor)}
                </Text>
              </Clickable>
            ))}
          </Box>
        ))}
      </Box>
      <Pager
        page={page}
        pages={pages.length}
        keyFor={(to) => tap('point', pages[to]?.[0]?.[0]?.index ?? 0)}
      />
    </Box>
  );
}

/** Two columns of buttons, for a finger. */
function ButtonMenu({items, cursor}: MenuProps): ReactElement {
  const width = Math.min(30, Math.floor(useTextWidth(useToolkit().size.columns) / 2));
  const rows = Math.ceil(items.length / 2);
  useRun(rows);
  const button = (index: number): ReactElement | false =>
    index < items.length && (
      <Clickable {...frame} width={width} keyAt={() => tap('row', index)}>
        <Box flexShrink={0}>
          <Text {...theme.chosen}>{marked('', index === cursor)}</Text>
        </Box>
        <Text {...theme[index === cursor ? 'chosen' : 'plain']}>{items[index]?.label}</Text>
      </Clickable>
    );
  return (
    <Box flexDirection="column">
      {Array.from({length: rows}, (_, row) => (
        <Box key={row}>
          {button(row)}
          {button(rows + row)}
        </Box>
      ))}
    </Box>
  );
}

function ColumnMenu({items, cursor}: MenuProps): ReactElement {
  const {isNarrow} = useToolkit().size;
  const rows = items.map(({label, details = [], briefDetails = details}) => ({
    cells: [label, ...(isNarrow ? briefDetails : details)],
  }));
  return <PagedTable rows={rows} focus={{on: 'rows', at: cursor}} leastRows={shortMenu} page={0} />;
}

/** Choices side by side, or one under another when they have details. */
export function Menu(menu: MenuProps): ReactElement {
  const {isUpright} = useToolkit().size;
  if (menu.items.some(({details}) => details)) return <ColumnMenu {...menu} />;
  return isUpright && menu.items.length <= 2 * shortMenu ? <ButtonMenu {...menu} /> : <GridMenu {...menu} />;
}
