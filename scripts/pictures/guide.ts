import {keys, type Pty} from '../lib/pty.ts';

/** Letters in the order that a careful player might try them. */
const likelyLetters = 'eaoritnslcupdhgmbfywkvxzjq';

/** More than any menu has. */
const mostRows = 40;

/** What follows each `>`, the cursor among them. Other parts of a screen may change with no key. */
const marksIn = (screen: string): string => `${screen.match(/>( \S+)+/g)}`;

const verdict: RegExp = /You win!|The kraken wins!/;

/** It comes a frame after the verdict. */
export const parLine: RegExp = /(Missed:.*|missed)\s+Par:|Your misses:/;

/** Plays the real game as a person would, by what its screen shows. The pictures must be still. */
export class Guide {
  constructor(readonly pty: Pty) {}

  /** Presses one key, and waits for it to change the screen. */
  async press(key: string): Promise<void> {
    const before = this.pty.screen;
    await this.pty.press(key, (screen) => screen !== before);
  }

  async pointAt(label: string): Promise<void> {
    for (let moves = 0; !this.pty.screen.includes(`> ${label}`); moves++) {
      if (moves === mostRows) throw new Error(`No row "${label}" in:\n${this.pty.screen}`);
      const before = marksIn(this.pty.screen);
      await this.pty.press(keys.down, (screen) => marksIn(screen) !== before);
    }
  }

  /** Chooses the menu row whose label starts so, and waits for the `sign` of the next screen. */
  async choose(label: string, sign: Parameters<Pty['shows']>[0]): Promise<void> {
    await this.pointAt(label);
    await this.press('\r');
    await this.pty.shows(sign);
  }

  /** Tries each letter, unless the round ends first. */
  async guess(letters: string): Promise<void> {
    for (const letter of letters) if (!verdict.test(this.pty.screen)) await this.press(letter);
  }

  /** Tries the first few likely letters. */
  begin(): Promise<void> {
    return this.guess(likelyLetters.slice(0, 4));
  }

  /** Plays on from `begin` to the end of the round. */
  async finish(): Promise<void> {
    await this.guess(likelyLetters.slice(4));
    await this.pty.shows(parLine);
  }
}
