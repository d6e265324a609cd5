import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {wrapAround} from '../../app/cursor.ts';
import {useToolkit} from '../contexts.ts';
import {useRowsThatFit} from '../hooks/use-fit.ts';
import {filled} from '../packing.ts';
import {chunked, clip} from '../text.ts';
import {theme} from '../theme.ts';
import {tap} from './clickable.tsx';
import {Pager} from './pager.tsx';

/** A card has a title and this many rows, so that one fits the smallest window. */
export const cardRows = 6;

export const cardWidth = 37;

const gap = 3;

/** A card's parts stand side by side under its one title. */
export type Card = {readonly title: string; readonly parts: readonly ReactElement[]};

/** As many cards as fit. */
export function Cards({page, cards}: {page: number; cards: readonly Card[]}): ReactElement {
  const {size} = useToolkit();
  const across = Math.min(3, Math.floor(size.columns / (cardWidth + gap)));
  const cut = cards.flatMap(({title, parts}) => chunked(parts, across).map((some) => ({title, parts: some})));
  const lines = filled(cut, ({parts}) => parts.length, across);
  const lineHeight = cardRows + 2;
  const wanted = Math.min(lines.length, Math.ceil(size.rows / lineHeight));
  const down = Math.floor(useRowsThatFit(wanted * lineHeight, lineHeight) / lineHeight);
  const pages = chunked(lines, down);
  const index = wrapAround(page, pages.length);
  return (
    <Box flexDirection="column" alignItems="center" height={down * lineHeight}>
      <Box width={across * (cardWidth + gap) - gap} flexDirection="column" rowGap={1}>
        {pages[index]?.map((line, place) => (
          <Box key={place} height={cardRows + 1} columnGap={gap}>
            {line.map(({title, parts}) => (
              <Box key={title} flexDirection="column">
                <Text {...theme.strong}>{clip(title, cardWidth)}</Text>
                <Box columnGap={gap}>
                  {parts.map((part, at) => (
                    <Box key={at} width={cardWidth}>
                      {part}
                    </Box>
                  ))}
                </Box>
              </Box>
            ))}
          </Box>
        ))}
      </Box>
      <Pager page={index} pages={pages.length} keyFor={(to) => tap('page', to)} />
    </Box>
  );
}
