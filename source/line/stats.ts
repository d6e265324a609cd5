import type {Memory} from '../state/memory.ts';
import {barOf, difficultyTallies, headlines, type NamedTally, subjectTallies} from '../state/totals.ts';

export function statsJson(memory: Memory): string {
  const {played, won, streak, bestStreak} = memory;
  const byDifficulty = Object.fromEntries(memory.byDifficulty);
  const bySubject = Object.fromEntries(subjectTallies(memory).map(({name, ...tally}) => [name, tally]));
  return `${JSON.stringify({played, won, streak, bestStreak, byDifficulty, bySubject})}\n`;
}

function section(title: string, tallies: readonly NamedTally[]): string[] {
  const rows = tallies.map((tally) => {
    const {filled, rest} = barOf(tally, 20);
    return `  ${tally.name.padEnd(14)} ${filled}${rest}  won ${tally.won} of ${tally.played}`;
  });
  return ['', title, ...rows];
}

export function statsText(memory: Memory): string {
  const details =
    memory.played === 0
      ? []
      : [
          ...section('By difficulty', difficultyTallies(memory)),
          ...section('By subject', subjectTallies(memory)),
        ];
  return `${[...headlines(memory), ...details].join('\n')}\n`;
}
