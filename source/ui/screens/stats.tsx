import type {ReactElement} from 'react';
import type {ScreenOf} from '../../state/state.ts';
import {barOf, difficultyTallies, headlines, type NamedTally, subjectTallies} from '../../state/totals.ts';
import {colours} from '../colours.ts';
import {headerPart} from '../components/header.tsx';
import {linesPart} from '../components/lines.tsx';
import {Page, type ScreenProps} from '../components/page.tsx';
import {pageOf} from '../components/pages.ts';
import {bannerHeight, gap, isCompact, textWidth} from '../layout.ts';
import {chunked, clip, clipName, flow, padTo} from '../text.ts';

const chartWidth = 38;

/** As many blocks as it takes, each under the title. */
function charts(title: string, tallies: readonly NamedTally[], height: number): string[][] {
  const rows = tallies.map((tally) => {
    const {filled, rest} = barOf(tally, 12);
    const name = padTo(clipName(tally.name, 12), 13);
    return clip(
      `${name}${colours.good(filled)}${colours.quiet(rest)} ${tally.won}/${tally.played}`,
      chartWidth,
    );
  });
  return chunked(rows, height - 1).map((block) => [colours.strong(title), ...block]);
}

export function StatsScreen({state, screen, size}: ScreenProps<ScreenOf<'stats'>>): ReactElement {
  const {memory} = state.session;
  const totals = flow(headlines(memory), '   ', textWidth(size));
  const height = Math.max(4, size.rows - bannerHeight(size) - totals.length - (isCompact(size) ? 2 : 5));
  const blocks = [
    ...charts('Won by difficulty', difficultyTallies(memory), height),
    ...charts('Won by subject', subjectTallies(memory), height),
  ];
  const page = pageOf(blocks, Math.floor(textWidth(size) / chartWidth), screen.page);
  const lines = Array.from({length: Math.max(...page.rows.map(({length}) => length))}, (_, row) =>
    page.rows
      .map((block) => padTo(`${size.columns >= 80 ? '   ' : ''}${block[row] ?? ''}`, chartWidth))
      .join(''),
  );
  const body =
    memory.played === 0
      ? linesPart('vital', ['Finish a round to start the log.'], colours.quiet)
      : linesPart('vital', lines);
  return (
    <Page
      state={state}
      size={size}
      heading={headerPart(size, 'Stats', memory.played === 0 ? '' : page.label)}
      tableau={{scene: 'stats'}}
      pictureHeight={bannerHeight(size)}
      idleKeys={page.label ? undefined : 'arrows'}
      parts={[linesPart('vital', totals, colours.strong), gap(), body]}
    />
  );
}
