import type {Messages} from '../messages/messages.ts';
import type {Progress} from '../progress/progress.ts';
import {barOf, difficultyTallies, headlines, type NamedTally, subjectTallies} from '../progress/totals.ts';

export function statsJson(progress: Progress): string {
  const {played, won, streak, bestStreak} = progress;
  const byDifficulty = Object.fromEntries(progress.byDifficulty);
  const bySubject = Object.fromEntries(subjectTallies(progress).map(({name, ...tally}) => [name, tally]));
  return `${JSON.stringify({played, won, streak, bestStreak, byDifficulty, bySubject})}\n`;
}

function section(title: string, tallies: readonly NamedTally[], say: Messages): string[] {
  const rows = tallies.map((tally) => {
    const {filled, rest} = barOf(tally, 20);
    return `  ${tally.name.padEnd(14)} ${filled}${rest}  ${say.stats.wonOf(tally.won, tally.played)}`;
  });
  return ['', title, ...rows];
}

export function statsText(progress: Progress, say: Messages): string {
  const details =
    progress.played === 0
      ? []
      : [
          ...section(say.stats.byDifficulty, difficultyTallies(progress, say), say),
          ...section(say.stats.bySubject, subjectTallies(progress), say),
        ];
  return `${[...headlines(progress, say), ...details].join('\n')}\n`;
}
