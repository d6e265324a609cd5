import {charactersOf, keyOf} from './letters.ts';

export function mkShadowString(text: string): string {
  return '_'.repeat(charactersOf(text).length);
}

/** Hides the letters alone: spaces, digits and punctuation have no key, so they show. */
export function maskWord(word: string): string {
  return charactersOf(word)
    .map((character) => (keyOf(character) === null ? character : mkShadowString(character)))
    .join('');
}

export function uncover(original: string, covered: string, letter: string): string {
  const shown = charactersOf(covered);
  return charactersOf(original)
    .map((character, index) =>
      character === letter || keyOf(character) === letter ? character : shown[index],
    )
    .join('');
}

/** `found` holds for a letter that was already showing, too. */
export function revealLetter(
  word: string,
  letter: string,
  current: string,
): {found: boolean; current: string} {
  const found = charactersOf(word).some((character) => keyOf(character) === letter);
  return {found, current: found ? uncover(word, current, letter) : current};
}

export function crossOut(letter: string, text: string): string {
  return text.replaceAll(letter, '*');
}

export function printSpaced(text: string): string {
  return charactersOf(text).join(' ');
}
