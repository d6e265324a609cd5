import {printable} from '../words/text.ts';
import {difficulties} from './difficulties.ts';
import type {Memory, Tally} from './memory.ts';

export type NamedTally = Tally & {readonly name: string};

export function difficultyTallies({byDifficulty}: Memory): NamedTally[] {
  return difficulties.map(({id, name}) => ({name, played: 0, won: 0, ...byDifficulty.get(id)}));
}

/** The most played come first. */
export function subjectTallies({bySubject}: Memory): NamedTally[] {
  return [...bySubject]
    .map(([name, tally]) => ({name: printable(name), ...tally}))
    .sort((a, b) => b.played - a.played);
}

export function headlines({played, won, streak, bestStreak}: Memory): string[] {
  const rate = played === 0 ? '' : ` (${Math.round((100 * won) / played)}%)`;
  return [`Played ${played}`, `Won ${won}${rate}`, `Streak ${streak}`, `Best streak ${bestStreak}`];
}

/** The share won. Only a clean sheet fills the bar, and only no wins leaves it empty. */
export function barOf({played, won}: Tally, width: number): {filled: string; rest: string} {
  const share = played === 0 ? 0 : won / played;
  const length = share > 0 ? Math.max(1, Math.floor(share * width)) : 0;
  return {filled: '#'.repeat(length), rest: '-'.repeat(width - length)};
}
