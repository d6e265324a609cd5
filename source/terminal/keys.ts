import {esc, escapeKey, meaningOfPaste, pasteStart, splitKeys} from './key-codes.ts';

/** Not every terminal brackets a paste. A long read waits for more; past `typed` in all, it was pasted. */
const burst = {read: 64, typed: 512} as const;

/** How long to wait for the rest, in milliseconds. Alt-Shift-O starts as a sequence does, so that wait is short. */
const patience = {short: 60, long: 1000} as const;

/** Alt with Enter, Tab, a control key or an arrow. Among other keys, the same bytes are taken for Esc and a key. */
const altChord = /^\x1b(?:[^\x03\x1a\x1b -\uffff]|\x1b[[O][A-D])$/;

/** Takes a terminal's input as it comes and gives it on key by key. */
export function keySplitter(onKeys: (keys: string[]) => void): (chunk: string) => void {
  let pending = '';
  let isBurst = false;
  let abandoned = '';
  let timer: NodeJS.Timeout | undefined;

  function release(): void {
    const {keys, rest} = splitKeys(pending);
    pending = rest;
    if (rest !== '') timer = setTimeout(giveUp, rest.startsWith('\x1b[') ? patience.long : patience.short);
    onKeys(keys);
  }

  function giveUp(): void {
    const rest = pending;
    pending = '';
    if (rest.startsWith(pasteStart)) onKeys(meaningOfPaste(rest));
    else abandoned = rest;
    if (rest === esc) onKeys([escapeKey]);
  }

  function endBurst(): void {
    isBurst = false;
    if (pending.length > burst.typed) {
      onKeys(meaningOfPaste(pending));
      pending = '';
    }
    release();
  }

  return (chunk) => {
    clearTimeout(timer);
    // The late end of a sequence must not pass for letters.
    const tail = abandoned === esc ? /^(\[[\d;]*[A-Z~]?|O[A-D])/ : /^[\d;]*[A-DFHP-S~]/;
    const late = abandoned === '' ? '' : (tail.exec(chunk)?.[0] ?? '');
    abandoned = /\[[\d;]*$/.test(late) ? abandoned + late : '';
    if (pending === '' && altChord.test(chunk)) return;
    pending += chunk.slice(late.length);
    isBurst = (isBurst || chunk.length >= burst.read) && !pending.includes(pasteStart);
    if (isBurst) timer = setTimeout(endBurst, patience.short);
    else release();
  };
}
