import {
  esc,
  escapeKey,
  firstInput,
  type Input,
  interrupt,
  meaningOfPaste,
  pasteEnd,
  pasteStart,
} from './key-codes.ts';
import {longestPaste} from './terminal.ts';

/**
 * How long to wait for more bytes, in milliseconds. The wait is short after Esc and Alt-Shift-O,
 * which are whole keys as well as the start of longer sequences.
 */
const patience = {short: 60, sequence: 1000, paste: 3000} as const;

/**
 * Not every terminal marks a paste. But nobody types more than a dozen characters in one read, and a few
 * with a slash among them are the path of a dropped file. Pasted text has no special keys in it.
 */
const pasted = /[^\0-\b\x0e-\x1f\x7f]{13}|[\\/][^\0-\x1f]{2}/;

/** A key that is held down counts once. */
const heldKey = /(.)\1{2,}/gs;

/** A paste that is no longer than this came whole. */
const shortestPart = 63;

/** Alt with Enter, Tab, a control key or an arrow. Among other keys, the same bytes are Esc and a key. */
const altChord = /^\x1b(?:[^\x03\x1a\x1b -\uffff]|\x1b[[O][A-D])$/;

/** What one key press sends: a character, or a short sequence such as an arrow's. */
const oneKey = /^(?:[^\x1b]|\x1b.{0,3})$/su;

/** Whether a read is the rest of a sequence that began in an earlier one, and not a new key. */
function continues(start: string, read: string): boolean {
  if (start === esc) return /^(\[|O[A-DFHMP-S])/.test(read);
  return /^\x1b\[[<M]/.test(start) || /^[\d;<A-DFHMP-S~]/.test(read);
}

type Reader = (read: string) => void;

/** Turns reads into inputs, holding back a sequence or a marked paste until its end arrives. */
function decoder(onInputs: (inputs: Input[], isPasted?: boolean) => void): Reader {
  let pending = '';
  /** The start of a sequence whose end did not come in time. If it comes later, it must not pass for letters. */
  let abandoned = '';
  let isLate = false;
  let isEscThenO = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function giveUp(): void {
    const start = pending;
    pending = '';
    if (start.startsWith(pasteStart)) onInputs(meaningOfPaste(start.slice(pasteStart.length)));
    else if (isEscThenO) onInputs([escapeKey, 'O']);
    else abandoned = start;
    if (start === esc) onInputs([escapeKey]);
  }

  function decode(): void {
    const inputs: Input[] = [];
    let text = '';
    for (let next = firstInput(pending); next; next = firstInput(pending)) {
      if (!isLate || pending.startsWith(pasteStart)) inputs.push(...next.inputs);
      isLate = false;
      text += pending.charAt(0);
      pending = pending.slice(next.length);
    }
    onInputs(inputs, pasted.test(text.replace(heldKey, '$1')));
  }

  function wait(): void {
    clearTimeout(timer);
    if (pending.startsWith(pasteStart)) timer = setTimeout(giveUp, patience.paste);
    else if (pending.startsWith('\x1b[')) timer = setTimeout(giveUp, patience.sequence);
    else if (pending !== '') timer = setTimeout(giveUp, patience.short);
  }

  function readPaste(read: string): void {
    // Of a very long paste, keep enough to refuse it, and to find an end mark that two reads share.
    if (pending.length > 2 * longestPaste)
      pending = pending.slice(0, pasteStart.length + longestPaste) + pending.slice(-pasteEnd.length);
    pending += read;
    if (read.includes(interrupt)) giveUp();
    decode();
    // Single keys do not prolong the wait, or a player who kept trying them would stay locked out.
    if (!oneKey.test(read) || !pending.startsWith(pasteStart)) wait();
  }

  return (read) => {
    if (pending.startsWith(pasteStart)) return readPaste(read);
    // Alt and its key arrive in one read, so a key in a later read follows a real Esc.
    // Only a capital O has to wait and see, since some arrows are sent as Esc, O and a letter.
    isEscThenO = pending === esc && read === 'O';
    if (pending === esc && !isEscThenO && !continues(esc, read)) giveUp();
    if (pending === '') {
      isLate = abandoned !== '' && continues(abandoned, read);
      if (isLate) pending = abandoned;
      abandoned = '';
    }
    if (pending !== '' || !altChord.test(read)) pending += read;
    decode();
    wait();
  };
}

/**
 * Takes a terminal's input as it comes, and gives it on as keys, clicks and pastes, in order.
 * A key that `takesAccent` is held for a moment, as its accent may come in a read of its own.
 */
export function inputReader(
  onInputs: (inputs: Input[]) => void,
  takesAccent: (key: string) => boolean,
): Reader {
  let burst: Input[] | undefined;
  let letter = '';
  /** A busy machine or a slow line can stall an unmarked paste. Its rest, however short, must not pass for keys. */
  let followsPaste = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let accentTimer: ReturnType<typeof setTimeout> | undefined;

  const decode = decoder((inputs, isPasted) => {
    if (followsPaste || isPasted) burst ??= [];
    if (!burst) return onInputs(inputs);
    for (const input of inputs) if (burst.length <= longestPaste || input === interrupt) burst.push(input);
    clearTimeout(timer);
    timer = setTimeout(endBurst, patience.short);
  });

  function endBurst(): void {
    const inputs = burst ?? [];
    const text = inputs.filter((input) => typeof input === 'string' && !input.startsWith(esc)).join('');
    burst = undefined;
    followsPaste = text.length > (followsPaste ? 1 : shortestPart);
    if (followsPaste) timer = setTimeout(() => (followsPaste = false), patience.paste);
    onInputs(text.length > 1 ? meaningOfPaste(text, text.indexOf('\r') === text.length - 1) : inputs);
  }

  function release(accent = ''): void {
    const text = letter + accent;
    letter = '';
    clearTimeout(accentTimer);
    if (text !== '') decode(text);
  }

  return (read) => {
    if (/^[\u0300-\u036f]/.test(read)) return release(read);
    release();
    if (read.length > 1 || !takesAccent(read)) return decode(read);
    letter = read;
    accentTimer = setTimeout(release, patience.short);
  };
}
