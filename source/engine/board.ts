import {charactersOf, keyOf, keysOpening, type Letters} from './letters.ts';

export function mkShadowString(text: string): string {
  return '_'.repeat(charactersOf(text).length);
}

/** Hides only the letters. Spaces, digits and punctuation have no key, so they show. */
export function maskWord(word: string): string {
  if (/^[a-z]*$/i.test(word)) return '_'.repeat(word.length);
  return charactersOf(word)
    .map((character) => (keyOf(character) === null ? character : mkShadowString(character)))
    .join('');
}

export function uncover(original: string, covered: string, letter: string, letters?: Letters): string {
  // Sly does this to every word that it holds, on every guess, and most words need no Unicode rules.
  if (/^[a-z]*$/.test(original))
    return original.includes(letter)
      ? original.replace(/./g, (character, at) => (character === letter ? letter : covered.charAt(at)))
      : covered;
  const shown = charactersOf(covered);
  return charactersOf(original)
    .map((character, index) =>
      character === letter || keysOpening(character, letters).includes(letter) ? character : shown[index],
    )
    .join('');
}

/** `found` is true even if the letter was already showing. */
export function revealLetter(
  word: string,
  letter: string,
  current: string,
  letters?: Letters,
): {found: boolean; current: string} {
  const found = charactersOf(word).some((character) => keysOpening(character, letters).includes(letter));
  return {found, current: found ? uncover(word, current, letter, letters) : current};
}

export function crossOut(letter: string, text: string): string {
  return text.replaceAll(letter, '*');
}

export function printSpaced(text: string): string {
  return charactersOf(text).join(' ');
}
