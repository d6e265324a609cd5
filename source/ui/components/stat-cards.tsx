import {Box, Text} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {wrapAround} from '../../app/cursor.ts';
import {type ExpeditionRecord, missesIn, type RoundRecord} from '../../progress/records.ts';
import {barOf, type NamedTally} from '../../progress/totals.ts';
import type {Day, Stretch} from '../../progress/trends.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {useRowsThatFit} from '../hooks/use-fit.ts';
import {chunked, clip, clipName} from '../text.ts';
import {Pager} from './pager.tsx';
import {Table} from './table.tsx';

/** A card has a title and this many rows, so that one fits the smallest window. */
export const cardRows = 6;

const cardWidth = 37;

export function Card({title, children}: {title: string; children: ReactNode}): ReactElement {
  return (
    <Box width={cardWidth} height={cardRows + 1} flexDirection="column">
      <Text>{colours.strong(clip(title, cardWidth))}</Text>
      {children}
    </Box>
  );
}

/** As many cards as fit, side by side. */
export function StatCards({page, children}: {page: number; children: readonly ReactElement[]}): ReactElement {
  const {size} = useToolkit();
  const across = Math.min(3, Math.max(1, Math.floor(size.columns / (cardWidth + 3))));
  const lineHeight = cardRows + 2;
  const lines = Math.min(Math.ceil(children.length / across), Math.ceil(size.rows / lineHeight));
  const down = Math.floor(useRowsThatFit(lines * lineHeight, lineHeight) / lineHeight);
  const pages = chunked(children, across * down);
  const index = wrapAround(page, pages.length);
  return (
    <Box flexDirection="column" alignItems="center" height={down * lineHeight}>
      <Box
        width={across * (cardWidth + 3) - 3}
        flexWrap="wrap"
        justifyContent="center"
        columnGap={3}
        rowGap={1}
      >
        {pages[index]}
      </Box>
      <Pager page={index} pages={pages.length} />
    </Box>
  );
}

/** A column for each round, half a cell to a miss, over a row that marks the lost ones. */
export function MissesChart({rounds}: {rounds: readonly RoundRecord[]}): ReactElement {
  const shown = rounds.slice(3 - cardWidth).map((round) => ({
    misses: missesIn(round),
    paint: round.won ? colours.good : colours.bad,
    mark: round.won ? '─' : 'x',
  }));
  const floors = [8, 6, 4, 2, 0];
  const bars = floors.map((floor) =>
    shown.map(({misses, paint}) => paint(' ▄█'.charAt(Math.max(0, Math.min(2, misses - floor))))).join(''),
  );
  return (
    <Box columnGap={1}>
      <Box flexDirection="column" alignItems="flex-end">
        {floors.map((floor) => (
          <Text key={floor}>{colours.quiet(`${floor + 2}`)}</Text>
        ))}
      </Box>
      <Text>{[...bars, shown.map(({paint, mark}) => paint(mark)).join('')].join('\n')}</Text>
    </Box>
  );
}

export function ParTable({stretches}: {stretches: readonly Stretch[]}): ReactElement {
  const {stats} = useToolkit().say;
  const rows = stretches.map(({first, last, misses, par}) => {
    const over = Math.min(8, Math.round(2 * (misses - par)));
    const bar = over > 0 ? colours.bad('█'.repeat(over)) : colours.good('*');
    return {
      cells: [
        first === last ? `${first}` : `${first}-${last}`,
        stats.decimal(misses),
        stats.decimal(par),
        bar,
      ],
    };
  });
  return (
    <Table
      heading={[stats.parColumns.rounds, stats.parColumns.misses, stats.parColumns.par, '']}
      rows={rows}
    />
  );
}

export function Calendar({days}: {days: readonly Day[]}): ReactElement {
  const {stats} = useToolkit().say;
  const cellOf = ({date, state}: Day): string => {
    const day = date.slice(-2);
    return {
      won: colours.good(`+${day}`),
      lost: colours.bad(`x${day}`),
      unplayed: colours.quiet(day),
      ahead: '',
    }[state];
  };
  return (
    <Table
      figures
      heading={['', ...stats.weekdays]}
      rows={chunked(days, 7).map((week) => ({cells: ['', ...week.map(cellOf)]}))}
    />
  );
}

export function ExpeditionTable({runs}: {runs: readonly ExpeditionRecord[]}): ReactElement {
  const {stats} = useToolkit().say;
  const rows = runs.map(({score, legs, won, date}) => ({
    cells: [`${score}`, won ? stats.runWon : stats.runLost(legs + 1), date?.slice(0, 10) ?? ''],
    tone: won ? ('good' as const) : undefined,
  }));
  return <Table rows={rows} />;
}

export function TallyTable({tallies}: {tallies: readonly NamedTally[]}): ReactElement {
  const rows = tallies.map((tally) => {
    const {filled, rest} = barOf(tally, 10);
    return {
      cells: [
        clipName(tally.name, 13),
        `${colours.good(filled)}${colours.quiet(rest)} ${tally.won}/${tally.played}`,
      ],
    };
  });
  return <Table rows={rows} />;
}
