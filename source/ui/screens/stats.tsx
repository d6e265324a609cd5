import type {ReactElement} from 'react';
import {adviceFor} from '../../progress/advice.ts';
import {type Progress, recentRounds} from '../../progress/progress.ts';
import {openRank, topRank} from '../../progress/ranks.ts';
import {weakestWords, wordTallies} from '../../progress/schedule-totals.ts';
import {difficultyTallies, headlines, subjectTallies} from '../../progress/totals.ts';
import {againstPar, bestExpeditions, dailyCalendar} from '../../progress/trends.ts';
import {type Card, Cards, cardRows, cardWidth} from '../components/cards.tsx';
import {
  Calendar,
  ExpeditionTable,
  MissesChart,
  ParTable,
  TallyTable,
  WordTable,
} from '../components/charts.tsx';
import {Header} from '../components/header.tsx';
import {Note} from '../components/note.tsx';
import {Group, Page} from '../components/page.tsx';
import {Scene} from '../components/scene.tsx';
import {Table} from '../components/table.tsx';
import {useToolkit} from '../contexts.ts';
import {chunked} from '../text.ts';

type Props = {readonly progress: Progress; readonly today: string; readonly page: number};

export function StatsScreen({progress, today, page}: Props): ReactElement {
  const {say} = useToolkit();
  const {stats} = say;
  const stretches = againstPar(progress, cardRows - 1);
  const runs = bestExpeditions(progress, cardRows);
  const card = (title: string, part: ReactElement | false): Card => ({title, parts: part ? [part] : []});
  const weakest = weakestWords(progress, today, cardRows);
  const cards = [
    {
      title: stats.words,
      parts: chunked(wordTallies(progress, today, say), cardRows - 1).map((tallies, place) => (
        <WordTable key={place} tallies={tallies} />
      )),
    },
    card(
      stats.weakest,
      weakest.length > 0 && (
        <Table
          width={cardWidth}
          rows={weakest.map(({answer, clue}) => ({cells: [answer, clue ?? ''], tones: ['plain', 'quiet']}))}
        />
      ),
    ),
    card(stats.missesByRound, <MissesChart rounds={recentRounds(progress)} />),
    card(stats.againstPar, stretches.length > 0 && <ParTable stretches={stretches} />),
    card(stats.calendar, <Calendar days={dailyCalendar(progress, today, cardRows - 1)} />),
    card(
      `${stats.bestExpeditions} (${stats.openRank(openRank(progress), topRank)})`,
      runs.length > 0 && <ExpeditionTable runs={runs} />,
    ),
    card(stats.wonByDifficulty, <TallyTable tallies={difficultyTallies(progress, say)} />),
    {
      title: stats.wonBySubject,
      parts: chunked(subjectTallies(progress, say), cardRows).map((tallies, place) => (
        <TallyTable key={place} tallies={tallies} />
      )),
    },
  ];
  return (
    <Page
      kind="banner"
      header={<Header title={stats.title} note={progress.player} />}
      scene={<Scene scene="stats" />}
    >
      <Group>
        {progress.problem ? (
          <Note clippable tone="bad" text={progress.problem} />
        ) : (
          <Note tone="strong" text={headlines(progress, say)} />
        )}
        <Note optional="extra" tone="hint" text={adviceFor(progress, say)} />
      </Group>
      {!progress.problem &&
        (progress.played > 0 ? (
          <Cards page={page} cards={cards} />
        ) : (
          <Note tone="quiet" text={stats.empty} />
        ))}
    </Page>
  );
}
