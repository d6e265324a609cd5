import {keysOf} from '../engine/letters.ts';
import type {Progress} from './progress.ts';
import {type ExpeditionRecord, missesIn, type RoundRecord} from './records.ts';
import {daysAfter} from './totals.ts';

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Some rounds in a row, numbered from the player's first. */
export type Stretch = {
  readonly first: number;
  readonly last: number;
  readonly misses: number;
  readonly par: number;
};

/** The recent rounds that had a par, oldest first, in at most `count` stretches of one length. */
export function againstPar({recent, played}: Progress, count: number): Stretch[] {
  const rounds = [...recent.values()].flatMap((round, index) =>
    round.par === undefined
      ? []
      : [{number: played - recent.size + index + 1, misses: missesIn(round), par: round.par}],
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

/** Shares are from 0 to 1: of the recent answers, how many held the letter. */
export type Advice =
  | {
      readonly kind: 'too-early';
      readonly letter: string;
      readonly share: number;
      readonly better: string;
      readonly betterShare: number;
    }
  | {readonly kind: 'commonest'; readonly letter: string; readonly share: number};

/** "Early" is among a round's first guesses, and a habit is what happens in this share of rounds. */
const habit = {guesses: 4, share: 0.3, leastRounds: 5, leastGain: 0.15} as const;

/** A letter that the player opens with although one that they leave for later is in far more of their words. */
export function adviceFor({recent}: Progress): Advice | null {
  const rounds = [...recent.values()];
  if (rounds.length < habit.leastRounds) return null;
  const sharesOf = (lettersIn: (round: RoundRecord) => readonly string[]): Map<string, number> => {
    const shares = new Map<string, number>();
    for (const letter of rounds.flatMap((round) => [...new Set(lettersIn(round))]))
      shares.set(letter, (shares.get(letter) ?? 0) + 1 / rounds.length);
    return shares;
  };
  const held = sharesOf(({answer, alphabet = ''}) =>
    keysOf(answer, alphabet ? {alphabet, language: 'en'} : undefined),
  );
  const early = sharesOf(({moves}) => moves.filter((move) => /^\p{L}$/u.test(move)).slice(0, habit.guesses));
  const shareOf = (letter: string): number => held.get(letter) ?? 0;
  const isHabit = (letter: string): boolean => (early.get(letter) ?? 0) >= habit.share;
  const byShare = [...new Set([...held.keys(), ...early.keys()])].sort((a, b) => shareOf(b) - shareOf(a));
  const worst = byShare.findLast(isHabit);
  const better = byShare.find((letter) => !isHabit(letter));
  const [commonest] = byShare;
  if (worst && better && shareOf(better) - shareOf(worst) >= habit.leastGain)
    return {kind: 'too-early', letter: worst, share: shareOf(worst), better, betterShare: shareOf(better)};
  return commonest ? {kind: 'commonest', letter: commonest, share: shareOf(commonest)} : null;
}
