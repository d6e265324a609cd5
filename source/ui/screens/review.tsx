import {type ReactElement, useMemo} from 'react';
import {type ReviewRow, reviewRows} from '../../state/coaching.ts';
import type {ScreenOf} from '../../state/state.ts';
import {colours} from '../colours.ts';
import {headerPart} from '../components/header.tsx';
import {linesPart} from '../components/lines.tsx';
import {Page, type ScreenProps} from '../components/page.tsx';
import {pageOf} from '../components/pages.ts';
import {bannerHeight, gap, isCompact} from '../layout.ts';
import {useSurroundings} from '../surroundings.ts';

type Column = {readonly title: string; readonly width: number; readonly cell: (row: ReviewRow) => string};

const legend: readonly string[] = [
  'Par is the misses of a solver that sees only the board. Its best letter is',
  'the likeliest one, or one that better tells the last few words apart.',
];

/** A miss with the best letter was bad luck, not a bad guess. */
function paintOf({move, result, best}: ReviewRow): (text: string) => string {
  if (result === 'hit' || result === 'right') return colours.good;
  return move === best ? String : colours.bad;
}

function columnsOf(isWide: boolean, showsDodges: boolean): Column[] {
  const move: Column = {title: 'Move', width: 12, cell: ({move, result}) => `${move} ${result}`};
  const fitting: Column = {
    title: isWide ? 'Words that fit' : 'Fit',
    width: isWide ? 16 : 6,
    cell: (row) => `${row.fitting}`,
  };
  const chance: Column = {title: 'Chance', width: isWide ? 9 : 7, cell: (row) => row.chance};
  const best: Column = {
    title: isWide ? 'Best letter' : 'Best',
    width: isWide ? 14 : 8,
    cell: (row) => `${row.best} ${row.bestChance.padStart(4)}`,
  };
  const held: Column = isWide
    ? {title: 'Kraken kept', width: 16, cell: (row) => row.held?.toReversed().join(' of ') ?? ''}
    : {title: 'Kept', width: 6, cell: (row) => `${row.held?.[1]}`};
  return [move, fitting, chance, best, ...(showsDodges ? [held] : [])];
}

export function ReviewScreen({state, screen, size}: ScreenProps<ScreenOf<'review'>>): ReactElement {
  const {vocabulary} = useSurroundings();
  const {game} = screen.round;
  const rows = useMemo(() => reviewRows(game, vocabulary()), [game, vocabulary]);
  const columns = columnsOf(
    size.columns >= 70,
    rows.some(({held}) => held !== null),
  );
  const line = (text: (column: Column) => string): string =>
    columns
      .map((column, index) =>
        index === 0 ? text(column).padEnd(column.width) : text(column).padStart(column.width),
      )
      .join('');
  const page = pageOf(
    rows,
    size.rows - bannerHeight(size) - (isCompact(size) ? 3 : 3 + legend.length),
    screen.page,
  );
  const table = page.rows.map((row) => paintOf(row)(line(({cell}) => cell(row))));
  return (
    <Page
      state={state}
      size={size}
      heading={headerPart(size, 'Review', page.label)}
      tableau={{scene: 'review'}}
      pictureHeight={bannerHeight(size)}
      idleKeys={page.label ? undefined : 'arrows'}
      parts={[
        linesPart('vital', [colours.strong(line(({title}) => title)), ...table]),
        gap(),
        linesPart('extra', isCompact(size) ? [] : legend, colours.quiet),
      ]}
    />
  );
}
