import type {Messages} from '../messages/messages.ts';
import {printable} from '../words/text.ts';
import type {Progress, Tally} from './progress.ts';

export type NamedTally = Tally & {readonly name: string};

export function difficultyTallies({byDifficulty}: Progress, {menus}: Messages): NamedTally[] {
  return Object.entries(menus.difficulties).map(([id, {name}]) => ({
    name,
    played: 0,
    won: 0,
    ...byDifficulty.get(id),
  }));
}

/** The most played come first. */
export function subjectTallies({bySubject}: Progress): NamedTally[] {
  return [...bySubject]
    .map(([name, tally]) => ({name: printable(name), ...tally}))
    .sort((a, b) => b.played - a.played);
}

export function headlines({played, won, streak, bestStreak}: Progress, {stats}: Messages): string[] {
  const percent = played === 0 ? null : Math.round((100 * won) / played);
  return [stats.played(played), stats.won(won, percent), stats.streak(streak), stats.bestStreak(bestStreak)];
}

/** A bar for the share won. It is full only when no round was lost, and empty only when none was won. */
export function barOf({played, won}: Tally, width: number): {filled: string; rest: string} {
  const share = played === 0 ? 0 : won / played;
  const length = share > 0 ? Math.max(1, Math.floor(share * width)) : 0;
  return {filled: '#'.repeat(length), rest: '-'.repeat(width - length)};
}
