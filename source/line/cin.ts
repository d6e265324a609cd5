import {keyOf, type Letters} from '../engine/letters.ts';
import {shorten, tidy} from '../words/text.ts';
import type {BlockingConsole} from './console.ts';

/** Reads as C++'s `cin >>` does. Both give null at the end of input. */
export type Cin = {
  /** NaN, with the rest of the word passed over, for what is no whole number. */
  readonly number: () => number | null;
  /** The next key of the alphabet. Anything else gets a line on stderr. */
  readonly letter: (letters: Letters) => string | null;
};

const character = /^.\p{M}*/su;

export function openCin({lines, warn}: BlockingConsole): Cin {
  let line = '';

  function take(pattern: RegExp): string | null {
    for (line = line.trimStart(); line === ''; line = line.trimStart()) {
      const next = lines.next();
      if (next.done) return null;
      line = next.value;
    }
    const token = pattern.exec(line)?.[0] ?? '';
    line = line.slice(token.length);
    return token;
  }

  return {
    number() {
      const token = take(/^[+-]?\d+(?![.,]?\d)|^\S+/);
      if (token === null) return null;
      return /^[+-]?\d+$/.test(token) ? Number(token) : Number.NaN;
    },
    letter(letters) {
      for (let token = take(character); token !== null; token = take(character)) {
        const key = keyOf(token, letters.language ? letters : undefined);
        if (key !== null && letters.alphabet.includes(key)) return key;
        warn(`"${shorten(tidy(token), 8)}" is not a letter of this game; it costs nothing.`);
      }
      return null;
    },
  };
}
