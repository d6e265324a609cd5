import {keysOf, labelOf} from '../engine/letters.ts';
import type {Messages} from '../messages/messages.ts';
import {type Progress, recentRounds} from './progress.ts';
import type {RoundRecord} from './records.ts';

/** Shares are from 0 to 1: of the recent answers, how many held the letter. */
type Advice =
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
export function adviceFor(progress: Progress): Advice | null {
  // Practice is about knowing a word, often in another language, and not about which letter to try.
  const rounds = recentRounds(progress).filter(({mode}) => mode !== 'practice');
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

const percentOf = (share: number): number => Math.round(100 * share);

export function adviceText(advice: Advice | null, {stats}: Messages): string | null {
  if (advice === null) return null;
  const letter = labelOf(advice.letter);
  const percent = percentOf(advice.share);
  return advice.kind === 'commonest'
    ? stats.commonest(letter, percent)
    : stats.tooEarly(letter, percent, labelOf(advice.better), percentOf(advice.betterShare));
}
