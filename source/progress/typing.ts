import {playableLanguage} from '../engine/alphabet.ts';
import {latinAlphabet} from '../engine/letters.ts';
import {wronglyAccented} from '../engine/whole-answer.ts';
import type {RoundRecord} from './records.ts';

/** How a round was won. Both are false for one that was lost, or spelled out letter by letter. */
export type Typing = {
  /** The answer was the first and only move. */
  readonly isWhole: boolean;
  readonly hasWrongAccent: boolean;
};

export function typingOf({
  answer,
  alphabet,
  letters,
  moves,
  won,
}: Pick<RoundRecord, 'answer' | 'alphabet' | 'letters' | 'moves' | 'won'>): Typing {
  const last = moves.at(-1);
  if (!won || !last?.startsWith('=')) return {isWhole: false, hasWrongAccent: false};
  const isWhole = moves.length === 1;
  if (/^[ -~]*$/.test(answer + last)) return {isWhole, hasWrongAccent: false};
  const pad = {
    alphabet: alphabet ?? latinAlphabet,
    language: letters ? playableLanguage(letters) : undefined,
  };
  return {isWhole, hasWrongAccent: wronglyAccented(last.slice(1), answer, pad) !== undefined};
}
