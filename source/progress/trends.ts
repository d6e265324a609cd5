import {mean} from '../engine/collections.ts';
import {type Progress, recentRounds} from './progress.ts';
import {type ExpeditionRecord, missesIn} from './records.ts';
import {daysAfter} from './totals.ts';

/** Some rounds in a row, numbered from the player's first. */
export type Stretch = {
  readonly first: number;
  readonly last: number;
  readonly misses: number;
  readonly par: number;
};

/** The recent rounds that had a par, oldest first, in at most `count` stretches of one length. */
export function againstPar(progress: Progress, count: number): Stretch[] {
  const recent = recentRounds(progress);
  const rounds = recent.flatMap((round, index) =>
    round.par === undefined
      ? []
      : [{number: progress.played - recent.length + index + 1, misses: missesIn(round), par: round.par}],
  );
  const length = Math.ceil(rounds.length / count);
  return Array.from({length: rounds.length && Math.ceil(rounds.length / length)}, (_, index) => {
    const stretch = rounds.slice(index * length, (index + 1) * length);
    return {
      first: stretch[0]?.number ?? 0,
      last: stretch.at(-1)?.number ?? 0,
      misses: mean(stretch.map(({misses}) => misses)),
      par: mean(stretch.map(({par}) => par)),
    };
  });
}

export type Day = {readonly date: string; readonly state: 'won' | 'lost' | 'unplayed' | 'ahead'};

/** Whole weeks from Monday, the last of which holds today. A word won in any language wins the day. */
export function dailyCalendar({daily}: Progress, today: string, weeks: number): Day[] {
  const results = [...daily.values()];
  const start = daysAfter(today, -((new Date(today).getUTCDay() + 6) % 7) - 7 * (weeks - 1));
  return Array.from({length: 7 * weeks}, (_, index) => {
    const date = daysAfter(start, index);
    const outcomes = results.filter((result) => result.daily === date).map(({won}) => won);
    if (outcomes.includes(true)) return {date, state: 'won'};
    if (outcomes.includes(false)) return {date, state: 'lost'};
    return {date, state: date > today ? 'ahead' : 'unplayed'};
  });
}

export function bestExpeditions({expeditions}: Progress, count: number): ExpeditionRecord[] {
  return [...expeditions.values()].sort((a, b) => b.score - a.score).slice(0, count);
}
