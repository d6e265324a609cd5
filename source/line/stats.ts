import stringWidth from 'string-width';
import type {Messages} from '../messages/messages.ts';
import {adviceFor, adviceText} from '../progress/advice.ts';
import {dayOf, type Progress} from '../progress/progress.ts';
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

export function statsJson(progress: Progress, now: Date, say: Messages): string {
  const {played, won, streak, bestStreak} = progress;
  const bySubject = Object.fromEntries(
    subjectTallies(progress, say).map(({name, ...tally}) => [name, tally]),
  );
  const modes = {daily: dailyTotals(progress, dayOf(now)), expeditions: expeditionTotals(progress)};
  return `${JSON.stringify({played, won, streak, bestStreak, byDifficulty: Object.fromEntries(byDifficulty(progress)), bySubject, ...modes})}\n`;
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

export function statsText(progress: Progress, now: Date, say: Messages): string {
  const daily = dailyTotals(progress, dayOf(now));
  const runs = expeditionTotals(progress);
  const advice = adviceText(adviceFor(progress), say);
  const modes = [
    ...(daily.played > 0 ? ['', say.stats.daily(daily.played, daily.won, daily.streak)] : []),
    ...(runs.played > 0 ? ['', say.stats.expeditions(runs.played, runs.won, runs.bestScore)] : []),
  ];
  const details =
    progress.played === 0
      ? []
      : [
          ...section(say.stats.byDifficulty, difficultyTallies(progress, say), say),
          ...section(say.stats.bySubject, subjectTallies(progress, say), say),
        ];
  return `${[...headlines(progress, say), ...details, ...modes, ...(advice ? ['', advice] : [])].join('\n')}\n`;
}
