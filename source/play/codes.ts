// What challenge codes and hand-in codes share. Codes that have been sent must be read for ever, so none of this may change.

/** Crockford's base 32. A code is a row of digits from 0 to 31, each written as one of these. */
export const symbols = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const base = symbols.length;
export const checkLength = 4;
/** Read as one number, a code divides by this prime. No single wrong digit, and no swap of two, keeps that so. */
const prime = 1_000_003;

/** What may be typed for a symbol: letters that base 32 leaves out, then Cyrillic and Greek capitals. */
const lookAlikes = {
  typed: 'OILU' + 'АВСЕНІКМОРТХУ' + 'ΑΒΕΗΙΚΜΝΟΡΤΧΥΖ',
  meant: '011V' + 'ABCEH1KM0PTXY' + 'ABEH1KMN0PTXYZ',
};

export function digitsOf(number: number, length: number): number[] {
  return Array.from({length}, (_, place) => Math.floor(number / base ** (length - 1 - place)) % base);
}

export const numberOf = (digits: readonly number[]): number =>
  digits.reduce((sum, digit) => sum * base + digit, 0);

const remainderOf = (digits: readonly number[]): number =>
  digits.reduce((rest, digit) => (rest * base + digit) % prime, 0);

/** Adds the check to a code's other digits, and writes them out. */
export function seal(digits: readonly number[]): string {
  const check = (prime - remainderOf([...digits, ...digitsOf(0, checkLength)])) % prime;
  return [...digits, ...digitsOf(check, checkLength)].map((digit) => symbols[digit]).join('');
}

export const isSealed = (digits: readonly number[]): boolean =>
  !digits.includes(-1) && remainderOf(digits) === 0;

/** The code as it was made, without what a chat program or a typist may have done to it. */
export function cleanCode(typed: string): string {
  const characters =
    typed
      .normalize('NFKD')
      .toUpperCase()
      .match(/[\p{Lu}\p{N}]/gu) ?? [];
  return characters.map((each) => lookAlikes.meant[lookAlikes.typed.indexOf(each)] ?? each).join('');
}

/** What is no symbol gives -1. */
export const digitsIn = (clean: string): number[] => [...clean].map((symbol) => symbols.indexOf(symbol));
