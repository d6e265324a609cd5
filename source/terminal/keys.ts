import {
  esc,
  escapeKey,
  firstInput,
  type Input,
  interrupt,
  longestPaste,
  meaningOfPaste,
  pasteEnd,
  pasteStart,
} from './key-codes.ts';

/**
 * How long to wait for more bytes, in milliseconds. The wait is short after Esc and Alt-Shift-O,
 * which are whole keys as well as the start of longer sequences.
 */
const patience = {short: 60, sequence: 1000, paste: 3000} as const;

/** Not every terminal marks a paste. After a read this long, this many keys with no pause count as one. */
const burst = {read: 64, keys: 512} as const;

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
function decoder(onInputs: (inputs: Input[]) => void): Reader {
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
    for (let next = firstInput(pending); next; next = firstInput(pending)) {
      if (!isLate || pending.startsWith(pasteStart)) inputs.push(...next.inputs);
      isLate = false;
      pending = pending.slice(next.length);
    }
    onInputs(inputs);
  }

  function wait(): void {
    clearTimeout(timer);
    if (pending.startsWith(pasteStart)) timer = setTimeout(giveUp, patience.paste);
    else if (pending.startsWith('\x1b[')) timer = setTimeout(giveUp, patience.sequence);
    else if (pending !== '') timer = setTimeout(giveUp, patience.short);
  }

  function readPaste(read: string): void {
    // Of a very long paste, keep the start, and enough of the end to find a mark that two reads share.
    if (pending.length > 3 * longestPaste)
      pending = pending.slice(0, 2 * longestPaste) + pending.slice(-pasteEnd.length);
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

/** Takes a terminal's input as it comes, and gives it on as keys, clicks and pastes, in order. */
export function inputReader(onInputs: (inputs: Input[]) => void): Reader {
  let held: Input[] | undefined;
  /** A busy machine or a slow line can stall an unmarked paste. Its rest, however short, must not pass for keys. */
  let followsPaste = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const decode = decoder((inputs) => {
    if (held) for (const input of inputs) held.push(input);
    else onInputs(inputs);
  });

  function endBurst(): void {
    const inputs = held ?? [];
    const typed = inputs.filter((input) => typeof input === 'string' && !input.startsWith(esc));
    held = undefined;
    followsPaste = typed.length > (followsPaste ? 1 : burst.keys);
    if (followsPaste) timer = setTimeout(stopWaitingForPaste, patience.paste);
    onInputs(followsPaste ? meaningOfPaste(typed.join('')) : inputs);
  }

  function stopWaitingForPaste(): void {
    followsPaste = false;
  }

  return (read) => {
    if (followsPaste || read.length >= burst.read) held ??= [];
    clearTimeout(timer);
    if (held) timer = setTimeout(endBurst, patience.short);
    decode(read);
  };
}
