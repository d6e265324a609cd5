import {keysOf, labelOf} from '../engine/letters.ts';
import type {Messages} from '../messages/messages.ts';
import {type Progress, recentRounds} from './progress.ts';
import type {RoundRecord} from './records.ts';

/** "Early" is among a round's first guesses, and a habit is what happens in this share of rounds. */
const habit = {guesses: 4, share: 0.3, leastRounds: 5, leastGain: 0.15} as const;

/** A letter that the player opens with although one that they leave for later is in far more of their words. */
export function adviceFor(progress: Progress, {stats}: Messages): string | null {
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
  const percentOf = (letter: string): number => Math.round(100 * shareOf(letter));
  if (worst && better && shareOf(better) - shareOf(worst) >= habit.leastGain)
    return stats.tooEarly(labelOf(worst), percentOf(worst), labelOf(better), percentOf(better));
  return commonest ? stats.commonest(labelOf(commonest), percentOf(commonest)) : null;
}
