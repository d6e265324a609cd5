import {groupBy} from '../engine/collections.ts';
import type {Messages} from '../messages/messages.ts';
import {groupOf, isDropped, isExpeditionLeg, labelsOf} from './lists.ts';
import type {Progress, Tally} from './progress.ts';
import {openRank} from './ranks.ts';
import type {RoundRecord} from './records.ts';

export type NamedTally = Tally & {readonly name: string};

const tallyOf = (games: ReadonlyArray<{readonly won?: boolean}>): Tally => ({
  played: games.length,
  won: games.filter(({won}) => won).length,
});

function talliesBy(
  records: readonly RoundRecord[],
  keyOf: (record: RoundRecord) => string,
): Map<string, Tally> {
  return new Map([...groupBy(records, keyOf)].map(([key, rounds]) => [key, tallyOf(rounds)]));
}

/** An expedition's legs have rules of their own, so they count as no difficulty. */
export function byDifficulty({rounds}: Progress): Map<string, Tally> {
  const records = [...rounds.values()].filter((record) => !isExpeditionLeg(record));
  return talliesBy(records, ({difficulty}) => difficulty);
}

export function difficultyTallies(progress: Progress, {menus}: Messages): NamedTally[] {
  const tallies = byDifficulty(progress);
  return Object.entries(menus.difficulties).map(([id, {name}]) => ({
    name,
    played: 0,
    won: 0,
    ...tallies.get(id),
  }));
}

/** The most played come first. */
export function subjectTallies({rounds, lists}: Progress, say: Messages): NamedTally[] {
  const records = [...rounds.values()].filter((record) => !isDropped(record, lists));
  const labels = labelsOf(records, lists, say);
  return [...talliesBy(records, groupOf)]
    .map(([id, tally]) => ({name: labels.get(id) ?? id, ...tally}))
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

export function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}

/** The streak is the run of days on which a daily word was played on its own date. Today's can still be to come. */
export function dailyTotals({daily}: Progress, today: string): Tally & {readonly streak: number} {
  const finished = [...daily.values()].filter(({won}) => won !== undefined);
  const days = new Set(finished.filter(({wasOnTime}) => wasOnTime).map((result) => result.daily));
  const last = days.has(today) ? today : daysAfter(today, -1);
  let streak = 0;
  while (days.has(daysAfter(last, -streak))) streak++;
  return {...tallyOf(finished), streak};
}

export function expeditionTotals(
  progress: Progress,
): Tally & {readonly bestScore: number; readonly rank: number} {
  const runs = [...progress.expeditions.values()];
  const bestScore = runs.reduce((best, {score}) => Math.max(best, score), 0);
  return {...tallyOf(runs), bestScore, rank: openRank(progress)};
}
