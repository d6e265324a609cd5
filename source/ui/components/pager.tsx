import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {wrapAround} from '../../app/cursor.ts';
import type {Key} from '../../app/state.ts';
import {useToolkit} from '../contexts.ts';
import {theme} from '../theme.ts';
import {Clickable} from './clickable.tsx';

type Props = {
  readonly page: number;
  readonly pages: number;
  /** What a click on an arrow counts as, given the page that it leads to. */
  readonly keyFor: (page: number) => Key;
  readonly label?: string;
};

/** Says which page shows, between arrows that turn it. */
export function Pager({page, pages, keyFor, label}: Props): ReactElement | null {
  const {say, size} = useToolkit();
  if (pages < 2) return null;
  const arrow = (sign: string, step: number): ReactElement => (
    <Clickable paddingX={size.isUpright ? 2 : 1} keyAt={() => keyFor(wrapAround(page + step, pages))}>
      <Text {...theme.chosen}>{sign}</Text>
    </Clickable>
  );
  return (
    <Box>
      {arrow('«', -1)}
      <Text {...theme.quiet}>{label ?? say.menus.page(page + 1, pages)}</Text>
      {arrow('»', 1)}
    </Box>
  );
}
