import {printable} from '../../words/text.ts';

const esc = '\x1b';
export const interrupt = '\x03';
export const suspend = '\x1a';

/** Ink waits a moment on a bare Esc, which would let the next key overtake it. This spelling is whole. */
const escapeKey = '\x1b[27u';

const pasteStart = '\x1b[200~';
const pasteEnd = '\x1b[201~';

/** More than this in one read was pasted, not typed. macOS hands over at most 1,024 bytes at a time. */
const longestBurst = 512;

/** No field holds more. */
const longestPaste = 400;

/** How long to wait for the rest, in milliseconds. */
const patience = {escape: 60, sequence: 250, burst: 60, paste: 1000} as const;

// In order: the Linux console's function keys, control sequences, SS3 keys, a terminal's own replies, Alt chords.
const sequence =
  /^\x1b(?:\[\[[A-E]|\[[0-?]*[ -#%-/]*[$@-~]|O[\d;]*[ -~]|[\]P_^][^\x07\x1b]*(?:\x07|\x1b\\)|[^\0-\x1f])/u;
const unfinished = /^\x1b(?:\[\[|\[[0-?]*[ -#%-/]*|O[\d;]*)?$/;

/** What Ink should see of a sequence: plain arrows and the keypad's Enter, and nothing else. */
function meaningOf(code: string): string[] {
  if (code === '\x1bOM') return ['\r'];
  return /^\x1b[[O][A-D]$/.test(code) ? [`\x1b[${code.at(-1)}`] : [];
}

function meaningOfCharacter(character: string): string[] {
  if (character === '\n') return ['\r'];
  if (character === '\x7f') return ['\b'];
  return ['\r', '\t', '\b', interrupt, suspend].includes(character) || printable(character) === character
    ? [character]
    : [];
}

/** Pasted text comes as one piece with no Enter, Tab or Esc in it, so it cannot leave its screen. */
function meaningOfPaste(text: string): string[] {
  if (text.includes(interrupt)) return [interrupt];
  const pasted = printable(
    text
      .replace(/[\r\n]+$/, '')
      .replace(/\s+/g, ' ')
      .slice(0, longestPaste),
  );
  // A lone "?" would pass for the key that buys a hint.
  return pasted === '' ? [] : [pasted === '?' ? '? ' : pasted];
}

/** Takes a terminal's input as it comes and gives it on key by key. */
export function keySplitter(onKeys: (keys: string[]) => void): (chunk: string) => void {
  let pending = '';
  let isBurst = false;
  let timer: NodeJS.Timeout | undefined;

  function split(): string[] {
    const keys: string[] = [];
    while (pending !== '' && !unfinished.test(pending)) {
      let length: number;
      if (pending.startsWith(pasteStart)) {
        const end = pending.indexOf(pasteEnd);
        if (end < 0) break;
        keys.push(...meaningOfPaste(pending.slice(pasteStart.length, end)));
        length = end + pasteEnd.length;
      } else if (pending.startsWith(esc)) {
        const code = sequence.exec(pending)?.[0];
        keys.push(...(code ? meaningOf(code) : [escapeKey]));
        length = code?.length ?? 1;
      } else {
        const [character = ''] = pending;
        keys.push(...meaningOfCharacter(character));
        length = pending.startsWith('\r\n') ? 2 : character.length;
      }
      pending = pending.slice(length);
    }
    return keys;
  }

  function giveUpWaiting(): void {
    const rest = pending;
    const isPaste = isBurst || rest.startsWith(pasteStart);
    pending = '';
    isBurst = false;
    if (isPaste) onKeys(meaningOfPaste(rest));
    else if (rest === esc) onKeys([escapeKey]);
  }

  function waitFor(): number {
    if (isBurst) return patience.burst;
    if (pending.startsWith(pasteStart)) return patience.paste;
    return pending === esc ? patience.escape : patience.sequence;
  }

  return (chunk) => {
    clearTimeout(timer);
    pending += chunk;
    // Not every terminal brackets a paste.
    isBurst ||= chunk.length > longestBurst && !pending.includes(pasteStart);
    const keys = isBurst ? [] : split();
    if (pending !== '') timer = setTimeout(giveUpWaiting, waitFor());
    onKeys(keys);
  };
}
