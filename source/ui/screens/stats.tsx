import type {ReactElement} from 'react';
import {adviceFor, adviceText} from '../../progress/advice.ts';
import type {Progress} from '../../progress/progress.ts';
import {difficultyTallies, headlines, subjectTallies} from '../../progress/totals.ts';
import {againstPar, bestExpeditions, dailyCalendar} from '../../progress/trends.ts';
import {Header} from '../components/header.tsx';
import {Note} from '../components/note.tsx';
import {Group, Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {
  Calendar,
  Card,
  cardRows,
  ExpeditionTable,
  MissesChart,
  ParTable,
  StatCards,
  TallyTable,
} from '../components/stat-cards.tsx';
import {useToolkit} from '../contexts.ts';
import {chunked} from '../text.ts';

type Props = {readonly progress: Progress; readonly today: string; readonly page: number};

export function StatsScreen({progress, today, page}: Props): ReactElement {
  const {say} = useToolkit();
  const {stats} = say;
  const stretches = againstPar(progress, cardRows - 1);
  const runs = bestExpeditions(progress, cardRows);
  const cards = [
    <Card key="misses" title={stats.missesByRound}>
      <MissesChart rounds={[...progress.recent.values()]} />
    </Card>,
    stretches.length > 0 && (
      <Card key="par" title={stats.againstPar}>
        <ParTable stretches={stretches} />
      </Card>
    ),
    <Card key="daily" title={stats.calendar}>
      <Calendar days={dailyCalendar(progress, today, cardRows - 1)} />
    </Card>,
    runs.length > 0 && (
      <Card key="expeditions" title={stats.bestExpeditions}>
        <ExpeditionTable runs={runs} />
      </Card>
    ),
    <Card key="difficulty" title={stats.wonByDifficulty}>
      <TallyTable tallies={difficultyTallies(progress, say)} />
    </Card>,
    ...chunked(subjectTallies(progress), cardRows).map((tallies, place) => (
      <Card key={place} title={stats.wonBySubject}>
        <TallyTable tallies={tallies} />
      </Card>
    )),
  ].filter((card) => card !== false);
  return (
    <Page
      kind="banner"
      header={<Header title={stats.title} note={progress.player} />}
      scene={<Scene name="stats" />}
    >
      <Group>
        {progress.problem ? (
          <Note clippable tone="bad" text={progress.problem} />
        ) : (
          <Note tone="strong" text={headlines(progress, say)} />
        )}
        <Note optional="extra" tone="hint" text={adviceText(adviceFor(progress), say)} />
      </Group>
      {!progress.problem &&
        (progress.played > 0 ? (
          <StatCards page={page}>{cards}</StatCards>
        ) : (
          <Note tone="quiet" text={stats.empty} />
        ))}
    </Page>
  );
}
