import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {type MenuRow, subjectRows} from '../../app/menus.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {isCompact, textWidth} from '../sizes.ts';
import {chunked, clipName} from '../text.ts';
import {Table} from './table.tsx';

export type MenuProps = {readonly items: readonly MenuRow[]; readonly cursor: number};

/** The chosen row differs in its characters too, for terminals without colour. */
function marked(label: string, isChosen: boolean): string {
  return isChosen ? colours.chosen(`> ${label}`) : `  ${label}`;
}

/** Choices side by side, or one under another when they have details. */
export function Menu({items, cursor}: MenuProps): ReactElement {
  const {size} = useToolkit();
  if (items.some(({details}) => details)) {
    const rows = items.map(({label, details = [], briefDetails = details}, index) => ({
      cells: [marked(label, index === cursor), ...(textWidth(size) < 70 ? briefDetails : details)],
      tone: index === cursor ? ('chosen' as const) : undefined,
    }));
    return <Table rows={rows} />;
  }
  return (
    <Box flexWrap="wrap" justifyContent="center" columnGap={isCompact(size) ? 1 : 3}>
      {items.map(({label}, index) => (
        <Text key={index}>{marked(label, index === cursor)}</Text>
      ))}
    </Box>
  );
}

const columnWidth = 19;

/** Many choices, in columns. It shows the page of columns that the cursor is in. */
export function GridMenu({items, cursor}: MenuProps): ReactElement {
  const perPage = subjectRows * Math.floor(textWidth(useToolkit().size) / columnWidth);
  const page = chunked([...items.entries()], perPage)[Math.floor(cursor / perPage)] ?? [];
  return (
    <Box>
      {chunked(page, subjectRows).map((column, place) => (
        <Box key={place} flexDirection="column" width={columnWidth}>
          {column.map(([index, {label}]) => (
            <Text key={index}>{marked(clipName(label, columnWidth - 3), index === cursor)}</Text>
          ))}
        </Box>
      ))}
    </Box>
  );
}
