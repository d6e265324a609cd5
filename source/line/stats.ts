import stringWidth from 'string-width';
import type {Messages} from '../messages/messages.ts';
import {adviceFor} from '../progress/advice.ts';
import type {Progress} from '../progress/progress.ts';
import {rankOf, topRank} from '../progress/ranks.ts';
import {weakestWords, wordCounts, wordTallies} from '../progress/schedule-totals.ts';
import {
  barOf,
  byDifficulty,
  dailyTotals,
  difficultyTallies,
  expeditionTotals,
  headlines,
  type NamedTally,
  subjectTallies,
} from '../progress/totals.ts';
import {bestExpeditions} from '../progress/trends.ts';

export function statsJson(progress: Progress, today: string, say: Messages): string {
  const {played, won, streak, bestStreak} = progress;
  const totals = {
    played,
    won,
    streak,
    bestStreak,
    byDifficulty: Object.fromEntries(byDifficulty(progress)),
    bySubject: Object.fromEntries(subjectTallies(progress, say).map(({name, ...tally}) => [name, tally])),
    daily: dailyTotals(progress, today),
    expeditions: expeditionTotals(progress),
    words: wordCounts(progress, today),
  };
  return `${JSON.stringify(totals)}\n`;
}

function section(title: string, tallies: readonly NamedTally[], say: Messages): string[] {
  const width = tallies.reduce((most, {name}) => Math.max(most, stringWidth(name)), 14);
  const rows = tallies.map((tally) => {
    const {filled, rest} = barOf(tally, 20);
    const name = tally.name + ' '.repeat(width - stringWidth(tally.name));
    return `  ${name} ${filled}${rest}  ${say.stats.wonOf(tally.won, tally.played)}`;
  });
  return ['', title, ...rows];
}

function wordsSection(progress: Progress, today: string, say: Messages): string[] {
  const {stats, plain} = say;
  const rows = wordTallies(progress, today, say).map(
    ({name, due, learning, known}) => `  ${plain.labelled(name, stats.wordCounts(due, learning, known))}`,
  );
  const weakest = weakestWords(progress, today, 5).map(({answer}) => answer);
  return [
    ...(rows.length > 0 ? ['', stats.words, ...rows] : []),
    ...(weakest.length > 0 ? ['', plain.labelled(stats.weakest, weakest.join(', '))] : []),
  ];
}

export function statsText(progress: Progress, today: string, say: Messages): string {
  const daily = dailyTotals(progress, today);
  const runs = expeditionTotals(progress);
  const [best] = bestExpeditions(progress, 1);
  const advice = adviceFor(progress, say);
  const modes = [
    ...(daily.played > 0 ? ['', say.stats.daily(daily.played, daily.won, daily.streak)] : []),
    ...(best
      ? [
          '',
          `${say.stats.expeditions(runs.played, runs.won, best.score)} ${say.stats.atRank(rankOf(best))}`,
          say.stats.openRank(runs.rank, topRank),
        ]
      : []),
  ];
  const details =
    progress.played === 0
      ? []
      : [
          ...section(say.stats.byDifficulty, difficultyTallies(progress, say), say),
          ...section(say.stats.bySubject, subjectTallies(progress, say), say),
          ...wordsSection(progress, today, say),
        ];
  return `${[...headlines(progress, say), ...details, ...modes, ...(advice ? ['', advice] : [])].join('\n')}\n`;
}
