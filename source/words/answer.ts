import type {Entry} from '../engine/entry.ts';
import {keyOf} from '../engine/letters.ts';
import {tidy} from './text.ts';

export const maxAnswerLength: number = 80;
/** A field takes more than an answer may hold, so that too much is refused rather than cut. */
export const answerFieldLimit: number = maxAnswerLength + 20;

// Full-width forms, ligatures and styled letters are turned into plain ones. Œ and æ are real letters, so they
// stay.
const styledLetters: RegExp = /[\uff01-\uff5e\ufb00-\ufb06ĲĳǄ-ǌǱ-ǳſµ\u{1d400}-\u{1d7ff}]/gu;
// What a wrong encoding leaves behind.
const garbled: RegExp = /\ufffd|Ã[¡-¿]|â€/;
const strayAccents: RegExp = /^\p{M}[\p{M} ]*/u;
const commonLetters: RegExp = /[ -~À-ÖØ-öø-ÿά-ώА-я]/g;

type AnswerFault = 'empty' | 'tooLong' | 'garbled' | 'foreignScript' | 'noLetters';

/** Cleans an answer, or says why nobody could win it. */
export function checkAnswer(text: string): {answer: string} | {fault: AnswerFault} {
  if (text.trim().length > maxAnswerLength * 50) return {fault: 'tooLong'};
  const answer = tidy(text.replace(styledLetters, (form) => form.normalize('NFKC'))).replace(
    strayAccents,
    '',
  );
  if (answer === '') return {fault: 'empty'};
  if (answer.length > maxAnswerLength && [...answer].length > maxAnswerLength) return {fault: 'tooLong'};
  if (garbled.test(answer)) return {fault: 'garbled'};
  const unusual = /[^ -~]/.test(answer) ? [...answer.replace(commonLetters, '')] : [];
  if (unusual.some(lacksKey)) return {fault: 'foreignScript'};
  if (!/[a-z]/i.test(answer) && ![...answer].some((character) => keyOf(character)))
    return {fault: 'noLetters'};
  return {answer};
}

/** Signs that Unicode counts as letters, such as the ʻ of Hawaiʻi or the º of 1º, show from the start. */
function lacksKey(character: string): boolean {
  return /(?![ªº])[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u.test(character) && keyOf(character) === null;
}

/** The entry with its clue for the answer. Nothing if the clue could not be one, or has had the answer blanked out of it. */
export function turnedRound({answer, pos, clue}: Entry): Entry[] {
  const checked = checkAnswer(clue?.includes('___') ? '' : (clue ?? ''));
  return 'answer' in checked ? [{...checked, pos, clue: answer, subject: null}] : [];
}
