import type {ReactElement} from 'react';
import type {Progress} from '../../progress/progress.ts';
import {barOf, difficultyTallies, headlines, type NamedTally, subjectTallies} from '../../progress/totals.ts';
import {colours} from '../colours.ts';
import {Header} from '../components/header.tsx';
import {Note} from '../components/note.tsx';
import {Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {PagedTable, type Row} from '../components/table.tsx';
import {useToolkit} from '../contexts.ts';
import {clipName} from '../text.ts';

function chart(title: string, tallies: readonly NamedTally[]): Row[] {
  const bars = tallies.map((tally) => {
    const {filled, rest} = barOf(tally, 12);
    return {
      cells: [
        clipName(tally.name, 17),
        `${colours.good(filled)}${colours.quiet(rest)} ${tally.won}/${tally.played}`,
      ],
    };
  });
  return [{cells: [title, ''], tone: 'strong'}, ...bars];
}

export function StatsScreen({progress, page}: {progress: Progress; page: number}): ReactElement {
  const {say} = useToolkit();
  const rows = [
    ...chart(say.stats.wonByDifficulty, difficultyTallies(progress, say)),
    ...chart(say.stats.wonBySubject, subjectTallies(progress)),
  ];
  return (
    <Page banner header={<Header title={say.stats.title} />} scene={<Scene name="stats" />}>
      {progress.problem ? (
        <Note tone="bad" text={progress.problem} />
      ) : (
        <Note tone="strong" text={headlines(progress, say)} />
      )}
      {progress.played > 0 && <PagedTable rows={rows} page={page} />}
      {progress.played === 0 && !progress.problem && <Note tone="quiet" text={say.stats.empty} />}
    </Page>
  );
}
