import type {Vocabulary} from '../engine/vocabulary.ts';
import {fold} from './text.ts';

export type PlayedList = {
  readonly id?: string;
  readonly kind: 'shipped' | 'own';
  readonly answers: readonly string[];
};

/** This many answers, evenly spaced, stand for a longer list. */
const sampleSize = 60;

/** Whether the vocabulary has every word of the text. */
export function isSpelledRight(vocabulary: Vocabulary, text: string): boolean {
  const words = fold(text).match(/\p{L}{2,}/gu) ?? [];
  return words.every((word) => vocabulary(word.length).some((known) => known.word === word));
}

/** What the solver knows when it plays a list. Null if most of the list is strange to it, as par would mean nothing. */
export function knowledgeOf(vocabulary: Vocabulary, {kind, answers}: PlayedList): Vocabulary | null {
  if (kind === 'shipped') return vocabulary;
  const stride = Math.ceil(answers.length / sampleSize);
  const sample = answers.filter((_, index) => index % stride === 0);
  const known = sample.filter((answer) => isSpelledRight(vocabulary, answer));
  return 2 * known.length >= sample.length ? vocabulary : null;
}
