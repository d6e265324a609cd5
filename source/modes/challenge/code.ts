import {playableLanguage} from '../../engine/alphabet.ts';
import type {Entry} from '../../engine/entry.ts';
import {
  base,
  checkLength,
  cleanCode,
  digitsIn,
  digitsOf,
  isSealed,
  numberOf,
  seal,
  symbols,
} from '../../play/codes.ts';
import {secretEntry} from '../../play/secret.ts';
import {checksumOf} from '../../progress/kept.ts';
import {checkAnswer} from '../../words/answer.ts';

// docs/friends.md gives the format. Codes that have been sent must play for ever, so none of these
// constants may change: a new format takes a new first letter.

export type Challenge = {readonly language: string; readonly entry: Entry};

type CodeFault = 'mistyped' | 'newer' | 'unplayable';

const version = symbols.indexOf('K');
const saltLength = 3;

/** These take one digit each. Any other UTF-16 unit is a marker, and then its number in two digits or four. */
const commonCharacters = 'abcdefghijklmnopqrstuvwxyz \n,.';
const shortMarker = 30;
const longMarker = 31;

function pack(text: string): number[] {
  return text.split('').flatMap((character) => {
    if (commonCharacters.includes(character)) return [commonCharacters.indexOf(character)];
    const unit = character.charCodeAt(0);
    return unit < base ** 2 ? [shortMarker, ...digitsOf(unit, 2)] : [longMarker, ...digitsOf(unit, 4)];
  });
}

function unpack(digits: readonly number[]): string {
  let text = '';
  for (let at = 0; at < digits.length; ) {
    const digit = digits[at++] ?? 0;
    const length = {[shortMarker]: 2, [longMarker]: 4}[digit] ?? 0;
    text += commonCharacters[digit] ?? String.fromCharCode(numberOf(digits.slice(at, at + length)));
    at += length;
  }
  return text;
}

/** Hides digits behind a stream of numbers that starts from the salt. Doing it again brings them back. */
function scramble(digits: readonly number[], salt: readonly number[]): number[] {
  let state = numberOf(salt) + 1;
  return digits.map((digit) => {
    state = (state * 48_271) % 2_147_483_647;
    return digit ^ (state % base);
  });
}

export function encodeChallenge({language, entry: {answer, clue}}: Challenge): string {
  const text = [language, answer, ...(clue ? [clue] : [])].join('\n');
  // The salt comes from the whole text, so words that start alike get codes that do not.
  const salt = digitsOf(checksumOf(text), saltLength);
  // Every code has an even length, so one that has lost or gained a character is always noticed.
  const digits = pack(pack(text).length % 2 === 0 ? text : `${text} `);
  return seal([version, ...salt, ...scramble(digits, salt)]);
}

export function decodeChallenge(typed: string): Challenge | {readonly fault: CodeFault} {
  const digits = digitsIn(cleanCode(typed));
  // A version is always a letter, which also refuses a row of zeros.
  const [first = 0] = digits;
  const isWhole = first > 9 && digits.length % 2 === 0 && isSealed(digits);
  if (!isWhole) return {fault: 'mistyped'};
  if (first !== version) return {fault: 'newer'};
  const salt = digits.slice(1, 1 + saltLength);
  const text = unpack(scramble(digits.slice(1 + saltLength, -checkLength), salt));
  const [tag = '', secret = '', clue = ''] = text.split('\n');
  const language = playableLanguage(tag);
  const checked = checkAnswer(secret);
  return language && 'answer' in checked
    ? {language, entry: secretEntry(checked.answer, clue)}
    : {fault: 'unplayable'};
}
