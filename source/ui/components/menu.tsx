import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import {type MenuRow, subjectRows} from '../../app/menus.ts';
import type {Key} from '../../app/state.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {useRowsThatFit} from '../hooks/use-fit.ts';
import {useTextWidth} from '../hooks/use-text-width.ts';
import {evenLines} from '../lines.ts';
import {isCompact, textWidth} from '../sizes.ts';
import {chunked, clipName} from '../text.ts';
import {Clickable} from './clickable.tsx';
import {Table} from './table.tsx';

export type MenuProps = {readonly items: readonly MenuRow[]; readonly cursor: number};

const rowKey = (index: number): Key => ({name: 'row', text: `${index}`});

/** The chosen row differs in its characters too, for terminals without colour. */
function marked(label: string, isChosen: boolean): string {
  return isChosen ? colours.chosen(`> ${label}`) : `  ${label}`;
}

/** Choices side by side, in rows of about the same length. */
function RowMenu({items, cursor}: MenuProps): ReactElement {
  const {size} = useToolkit();
  const gap = isCompact(size) ? 1 : 3;
  const width = useTextWidth(Math.min(size.columns, 150));
  const rows = evenLines([...items.entries()], ([, {label}]) => stringWidth(label) + 2 + gap, width + gap);
  return (
    <Box flexDirection="column" alignItems="center">
      {rows.map((row, place) => (
        <Box key={place} columnGap={gap}>
          {row.map(([index, {label}]) => (
            <Clickable key={index} keyAt={() => rowKey(index)}>
              <Text>{marked(label, index === cursor)}</Text>
            </Clickable>
          ))}
        </Box>
      ))}
    </Box>
  );
}

/** A menu this short is always shown whole. A longer one shows the page that the cursor is on. */
const leastRows = 6;

function ColumnMenu({items, cursor}: MenuProps): ReactElement {
  const {say, size} = useToolkit();
  const room = useRowsThatFit(Math.min(items.length, size.rows), leastRows);
  const pages = room < items.length ? chunked([...items.entries()], room - 1) : [[...items.entries()]];
  const place = pages.findIndex((page) => page.some(([index]) => index === cursor));
  const page = pages[place] ?? [];
  const rows = page.map(([index, {label, details = [], briefDetails = details}]) => ({
    cells: [`${index === cursor ? '>' : ' '} ${label}`, ...(textWidth(size) < 70 ? briefDetails : details)],
    tone: index === cursor ? ('chosen' as const) : undefined,
  }));
  return (
    <Box flexDirection="column" alignItems="center" minHeight={room}>
      <Clickable keyAt={({row}) => page[row] && rowKey(page[row][0])}>
        <Table rows={rows} />
      </Clickable>
      {pages.length > 1 && <Text>{colours.quiet(say.menus.page(place + 1, pages.length))}</Text>}
    </Box>
  );
}

/** Choices side by side, or one under another when they have details. */
export function Menu(menu: MenuProps): ReactElement {
  return menu.items.some(({details}) => details) ? <ColumnMenu {...menu} /> : <RowMenu {...menu} />;
}

const columnWidth = 19;

export function gridPageSize(width: number): number {
  return subjectRows * Math.floor(width / columnWidth);
}

/** Many choices, in columns. It shows the page of columns that the cursor is in. */
export function GridMenu({items, cursor}: MenuProps): ReactElement {
  const perPage = gridPageSize(textWidth(useToolkit().size));
  const first = cursor - (cursor % perPage);
  const page = items.slice(first, first + perPage).map(({label}, place) => ({label, index: first + place}));
  return (
    <Box>
      {chunked(page, subjectRows).map((column, place) => (
        <Clickable
          key={place}
          width={columnWidth}
          keyAt={({row}) => column[row] && rowKey(column[row].index)}
        >
          <Text>
            {column
              .map(({label, index}) => marked(clipName(label, columnWidth - 3), index === cursor))
              .join('\n')}
          </Text>
        </Clickable>
      ))}
    </Box>
  );
}
