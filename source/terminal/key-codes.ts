import {printable} from '../words/text.ts';

export const esc = '\x1b';
export const interrupt = '\x03';
export const suspend = '\x1a';
export const pasteStart = '\x1b[200~';
const pasteEnd = '\x1b[201~';

/** Ink waits a moment on a bare Esc, which would let the next key overtake it. This spelling is whole. */
export const escapeKey = '\x1b[27u';

/** No field holds more. */
const longestPaste = 400;

// In order: the Linux console's function keys, control sequences, SS3 keys, a terminal's own replies, Alt chords.
const sequence =
  /^\x1b(?:\[\[[A-E]|\[[0-?]*[ -#%-/]*[$@-~]|O[\d;]*[ -~]|[\]P_^][^\x07\x1b]*(?:\x07|\x1b\\)|[^\0-\x1f])/u;
const unfinished = /^\x1b(?:\[\[|\[[0-?]*[ -#%-/]*|O[\d;]*)?$/;

/** What Ink should see of a sequence: plain arrows, Home, End and the keypad's Enter, and nothing else. */
function meaningOfSequence(code: string): string[] {
  if (code === '\x1bOM') return ['\r'];
  return /^\x1b([[O][A-DFH]|\[[1478]~)$/.test(code) ? [`\x1b[${code.slice(2)}`] : [];
}

function meaningOfCharacter(character: string): string[] {
  if (character === '\n') return ['\r'];
  if (character === '\x7f') return ['\b'];
  const isKey =
    ['\r', '\t', '\b', interrupt, suspend].includes(character) || printable(character) === character;
  return isKey ? [character] : [];
}

/** Pasted text comes as one piece with no Enter, Tab or Esc in it, so it cannot leave its screen. */
export function meaningOfPaste(text: string): string[] {
  if (text.includes(interrupt)) return [interrupt];
  const line = text.slice(0, 4 * longestPaste).replace(/[\r\n]+$/, '');
  const pasted = printable(line.replace(/\s+/g, ' ').slice(0, longestPaste));
  // A lone "?" would pass for the key that buys a hint.
  return pasted === '' ? [] : [pasted === '?' ? '? ' : pasted];
}

/** The keys in some input, and whatever at its end may be the start of another. */
export function splitKeys(input: string): {keys: string[]; rest: string} {
  const keys: string[] = [];
  let rest = input;
  while (rest !== '' && !unfinished.test(rest)) {
    let length: number;
    if (rest.startsWith(pasteStart)) {
      const end = rest.indexOf(pasteEnd);
      if (end < 0) break;
      keys.push(...meaningOfPaste(rest.slice(pasteStart.length, end)));
      length = end + pasteEnd.length;
    } else if (rest.startsWith(esc)) {
      const code = sequence.exec(rest)?.[0];
      keys.push(...(code ? meaningOfSequence(code) : [escapeKey]));
      length = code?.length ?? 1;
    } else {
      const [character = ''] = rest;
      keys.push(...meaningOfCharacter(character));
      length = rest.startsWith('\r\n') ? 2 : character.length;
    }
    rest = rest.slice(length);
  }
  return {keys, rest};
}
