import type {ReactElement} from 'react';
import type {ReviewRow} from '../../play/review.ts';
import {Header} from '../components/header.tsx';
import {Note} from '../components/note.tsx';
import {Page} from '../components/page.tsx';
import {PagedTable} from '../components/paged-table.tsx';
import {Scene} from '../components/scene.tsx';
import {useToolkit} from '../contexts.ts';

const tones = {good: 'good', fair: undefined, poor: 'bad'} as const;

export function ReviewScreen({moves, page}: {moves: readonly ReviewRow[]; page: number}): ReactElement {
  const {say, size} = useToolkit();
  const isWide = !size.isNarrow;
  const titles = isWide ? say.review.columns : say.review.narrowColumns;
  const heading = [
    titles.move,
    titles.fitting,
    titles.chance,
    titles.best,
    ...(moves[0]?.held ? [titles.held] : []),
  ];
  const rows = moves.map(({move, verdict, fitting, chance, best, bestChance, held}) => {
    const kept = held && (isWide ? say.review.held(held.after, held.before) : `${held.after}`);
    return {tone: tones[verdict], cells: [move, `${fitting}`, chance, `${best} ${bestChance}`, kept ?? '']};
  });
  return (
    <Page kind="banner" header={<Header title={say.review.title} />} scene={<Scene scene="review" />}>
      <PagedTable figures heading={heading} rows={rows} page={page} />
      {!size.isCompact && <Note tone="quiet" text={say.review.legend} />}
    </Page>
  );
}
