import {maskWord} from './board.ts';
import {charactersOf, keysOf} from './letters.ts';
import type {Rules} from './rules.ts';

// A note is a part of an answer in round or square brackets, as in "ranger [qch]". It shows from the start.

export const notePattern: RegExp = /\([^)]*\)+|\[[^\]]*\]+/g;

/** The answer with spaces in place of its notes. An answer that is all in brackets has no note. */
export function secretOf(answer: string, rules?: Rules): string {
  if (rules?.guessesNotes || !/[([]/.test(answer)) return answer;
  const secret = answer.replace(notePattern, (note) => ' '.repeat(charactersOf(note).length));
  return keysOf(secret).length > 0 ? secret : answer;
}

/** The board before any guess. */
export function openingBoard(answer: string, rules?: Rules): string {
  const secret = secretOf(answer, rules);
  if (secret === answer) return maskWord(answer);
  const masked = charactersOf(maskWord(secret));
  return charactersOf(answer)
    .map((character, index) => (masked[index] === ' ' ? character : masked[index]))
    .join('');
}
