import {playableLanguage} from '../../engine/alphabet.ts';
import type {Entry} from '../../engine/entry.ts';
import {secretEntry} from '../../play/secret.ts';
import {checksumOf} from '../../progress/kept.ts';
import {checkAnswer} from '../../words/answer.ts';

// docs/friends.md gives the format. Codes that have been sent must play for ever, so none of these
// constants may change: a new format takes a new first letter.

export type Challenge = {readonly language: string; readonly entry: Entry};

type CodeFault = 'mistyped' | 'newer' | 'unplayable';

/** Crockford's base 32. A code is a row of digits from 0 to 31, each written as one of these. */
const symbols = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const base = symbols.length;
const version = symbols.indexOf('K');
const saltLength = 3;
const checkLength = 4;
/** Read as one number, a code divides by this prime. No single wrong digit, and no swap of two, keeps that so. */
const prime = 1_000_003;

/** These take one digit each. Any other UTF-16 unit is a marker, and then its number in two digits or four. */
const commonCharacters = 'abcdefghijklmnopqrstuvwxyz \n,.';
const shortMarker = 30;
const longMarker = 31;

/** What may be typed for a symbol: letters that base 32 leaves out, then Cyrillic and Greek capitals. */
const lookAlikes = {
  typed: 'OILU' + 'АВСЕНІКМОРТХУ' + 'ΑΒΕΗΙΚΜΝΟΡΤΧΥΖ',
  meant: '011V' + 'ABCEH1KM0PTXY' + 'ABEH1KMN0PTXYZ',
};

function digitsOf(number: number, length: number): number[] {
  return Array.from({length}, (_, place) => Math.floor(number / base ** (length - 1 - place)) % base);
}

const numberOf = (digits: readonly number[]): number => digits.reduce((sum, digit) => sum * base + digit, 0);

const remainderOf = (digits: readonly number[]): number =>
  digits.reduce((rest, digit) => (rest * base + digit) % prime, 0);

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

/** Adds the check to a code's other digits, and writes them out. */
export function seal(digits: readonly number[]): string {
  const check = (prime - remainderOf([...digits, ...digitsOf(0, checkLength)])) % prime;
  return [...digits, ...digitsOf(check, checkLength)].map((digit) => symbols[digit]).join('');
}

export function encodeChallenge({language, entry: {answer, clue}}: Challenge): string {
  const text = [language, answer, ...(clue ? [clue] : [])].join('\n');
  // The salt comes from the whole text, so words that start alike get codes that do not.
  const salt = digitsOf(checksumOf(text), saltLength);
  // Every code has an even length, so one that has lost or gained a character is always noticed.
  const digits = pack(pack(text).length % 2 === 0 ? text : `${text} `);
  return seal([version, ...salt, ...scramble(digits, salt)]);
}

/** The code as it was made, without what a chat program or a typist may have done to it. */
export function cleanCode(typed: string): string {
  const characters =
    typed
      .normalize('NFKD')
      .toUpperCase()
      .match(/[\p{Lu}\p{N}]/gu) ?? [];
  return characters.map((each) => lookAlikes.meant[lookAlikes.typed.indexOf(each)] ?? each).join('');
}

export function decodeChallenge(typed: string): Challenge | {readonly fault: CodeFault} {
  const digits = [...cleanCode(typed)].map((symbol) => symbols.indexOf(symbol));
  // A version is always a letter, which also refuses a row of zeros.
  const [first = 0] = digits;
  const isWhole = first > 9 && digits.length % 2 === 0 && !digits.includes(-1) && remainderOf(digits) === 0;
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
