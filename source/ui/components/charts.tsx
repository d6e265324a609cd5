import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {rankOf} from '../../progress/ranks.ts';
import {type ExpeditionRecord, missesIn, type RoundRecord} from '../../progress/records.ts';
import type {WordCounts} from '../../progress/schedule-totals.ts';
import {barOf, type NamedTally} from '../../progress/totals.ts';
import type {Day, Stretch} from '../../progress/trends.ts';
import {useToolkit} from '../contexts.ts';
import {chunked, clipName} from '../text.ts';
import {theme} from '../theme.ts';
import {cardWidth} from './cards.tsx';
import {type Row, Table} from './table.tsx';

/** A column for each round, half a cell to a miss, over a row that marks the lost ones. */
export function MissesChart({rounds}: {rounds: readonly RoundRecord[]}): ReactElement {
  const floors = [8, 6, 4, 2, 0];
  const barOver = (floor: number, misses: number): string =>
    ' ▄█'.charAt(Math.max(0, Math.min(2, misses - floor)));
  return (
    <Box>
      <Text {...theme.quiet}>{floors.map((floor) => `${floor + 2} `.padStart(3)).join('\n')}</Text>
      {rounds.slice(3 - cardWidth).map((round, place) => (
        <Text key={place} {...theme[round.won ? 'good' : 'bad']}>
          {[...floors.map((floor) => barOver(floor, missesIn(round))), round.won ? '─' : 'x'].join('\n')}
        </Text>
      ))}
    </Box>
  );
}

export function ParTable({stretches}: {stretches: readonly Stretch[]}): ReactElement {
  const {stats} = useToolkit().say;
  const rows = stretches.map(
    ({first, last, misses, par}): Row => ({
      cells: [
        first === last ? `${first}` : `${first}-${last}`,
        stats.decimal(misses),
        stats.decimal(par),
        misses > par ? `+${stats.decimal(misses - par)}` : '*',
      ],
      tones: [undefined, undefined, undefined, misses > par ? 'bad' : 'good'],
    }),
  );
  return (
    <Table
      heading={[stats.parColumns.rounds, stats.parColumns.misses, stats.parColumns.par, '']}
      rows={rows}
    />
  );
}

export function Calendar({days}: {days: readonly Day[]}): ReactElement {
  const {stats} = useToolkit().say;
  const marks = {won: '+', lost: 'x', unplayed: ''};
  const tones = {won: 'good', lost: 'bad', unplayed: 'quiet', ahead: 'plain'} as const;
  const rows = chunked(days, 7).map(
    (week): Row => ({
      cells: ['', ...week.map(({date, state}) => (state === 'ahead' ? '' : marks[state] + date.slice(-2)))],
      tones: [undefined, ...week.map(({state}) => tones[state])],
    }),
  );
  return <Table figures heading={['', ...stats.weekdays]} rows={rows} />;
}

export function ExpeditionTable({runs}: {runs: readonly ExpeditionRecord[]}): ReactElement {
  const {stats} = useToolkit().say;
  const rows = runs.map((run) => ({
    cells: [`${run.score}`, run.won ? stats.runWon : stats.runLost(run.legs + 1), stats.atRank(rankOf(run))],
    tone: run.won ? ('good' as const) : undefined,
  }));
  return <Table width={cardWidth} rows={rows} />;
}

export function TallyTable({tallies}: {tallies: readonly NamedTally[]}): ReactElement {
  const rows = tallies.map((tally): Row => {
    const {filled, rest} = barOf(tally, 10);
    return {
      cells: [clipName(tally.name, 13), filled + rest, `${tally.won}/${tally.played}`],
      tones: [undefined, tally.won > 0 ? 'good' : 'quiet'],
    };
  });
  return <Table rows={rows} />;
}

export function WordTable({tallies}: {tallies: ReadonlyArray<WordCounts & {name: string}>}): ReactElement {
  const {due, learning, known} = useToolkit().say.stats.wordColumns;
  const heading = ['', due, learning, known];
  const room = cardWidth - heading.join(' ').length;
  const rows = tallies.map((each) => ({
    cells: [clipName(each.name, room), `${each.due}`, `${each.learning}`, `${each.known}`],
  }));
  return <Table figures width={cardWidth} heading={heading} rows={rows} />;
}
