import {printable} from '../words/text.ts';
import {longestPaste, type TerminalEvents} from './terminal.ts';

type Event = {
  readonly event: keyof TerminalEvents;
  readonly value?: TerminalEvents[keyof TerminalEvents];
  /** An unmarked paste of one line and Enter. A text field takes the Enter too, as from a scanner or a script. */
  readonly isEntered?: boolean;
};

/** One thing that the player did. A string is a key, spelt as Ink reads it. */
export type Input = string | Event;

export const esc = '\x1b';
export const interrupt = '\x03';
export const suspend = '\x1a';
export const pasteStart = '\x1b[200~';
export const pasteEnd = '\x1b[201~';

/** Ink waits after a bare Esc byte, so the next key could overtake it. This spelling needs no wait. */
export const escapeKey = '\x1b[27u';

/** Enter, Tab, Backspace, Ctrl-U, Ctrl-W, Ctrl-C and Ctrl-Z. Other control keys are dropped. */
const controlKeys = ['\r', '\t', '\b', '\x15', '\x17', interrupt, suspend];

// In order: old-style mouse reports, the Linux console's function keys, control sequences, SS3 keys,
// a terminal's own replies, and Alt chords.
const sequence =
  /^\x1b(?:\[M[^\x03\x1b]{0,3}|\[\[[A-E]|\[[0-?]*[ -#%-/]*[$@-~]|O[\d;]*[ -~]|[\]P_^][^\x07\x1b]*(?:\x07|\x1b\\)|[^\0-\x1f])/u;
const unfinished = /^\x1b(?:\[M[^\x03\x1b]{0,2}|\[\[|\[[0-?]*[ -#%-/]*|O[\d;]*)?$/;

/** The button, column and row of a mouse press: as decimal numbers, or in the old style as bytes. */
function mousePress(code: string): number[] {
  if (/^\x1b\[<\d+;\d+;\d+M$/.test(code)) return code.slice(3, -1).split(';').map(Number);
  // Past column 95 the old style's bytes are not valid UTF-8, so the place is lost.
  return /^\x1b\[M[ -\x7f]{3}$/.test(code) ? [...code.slice(3)].map((byte) => byte.charCodeAt(0) - 32) : [];
}

/** The bits of a mouse button's number that stand for Shift, Alt and Ctrl. */
const modifierBits = 0b11100;

/** Only left clicks, plain arrows, Home, End, Delete, F1 and the keypad's Enter mean anything. */
function meaningOfSequence(code: string): Input[] {
  const [button, column, row] = mousePress(code);
  if (button !== undefined && (button & ~modifierBits) === 0 && column && row)
    return [{event: 'click', value: {column: column - 1, row: row - 1}}];
  if (/^\x1b(OP|\[(P|11~|\[A))$/.test(code)) return [{event: 'help'}];
  if (code === '\x1bOM') return ['\r'];
  return /^\x1b([[O][A-DFH]|\[[13478]~)$/.test(code) ? [`\x1b[${code.slice(2)}`] : [];
}

function meaningOfCharacter(character: string): Input[] {
  if (character.endsWith('\n')) return ['\r'];
  // Most terminals send this byte for Backspace, but Ink would report it as Delete.
  if (character === '\x7f') return ['\b'];
  if (controlKeys.includes(character)) return [character];
  return printable(character) === character ? [character.length > 1 ? character.normalize() : character] : [];
}

/** Pasted text keeps its lines and tabs, and is otherwise printable. A Ctrl-C in it still quits. */
export function meaningOfPaste(text: string, isEntered = false): Input[] {
  if (text.includes(interrupt)) return [interrupt];
  if (text.length > longestPaste) return [{event: 'longPaste'}];
  const lines = text.replace(/[^\t\r\n]+/g, printable).split(/\r\n?|\n/);
  while (lines.at(-1) === '') lines.pop();
  return lines.length === 0 ? [] : [{event: 'paste', value: lines.join('\n').normalize(), isEntered}];
}

/** What the text starts with and how long that is, or undefined if the rest of it has yet to arrive. */
export function firstInput(text: string): {inputs: Input[]; length: number} | undefined {
  if (text === '' || unfinished.test(text)) return undefined;
  if (text.startsWith(pasteStart)) {
    const end = text.indexOf(pasteEnd);
    if (end < 0) return undefined;
    return {inputs: meaningOfPaste(text.slice(pasteStart.length, end)), length: end + pasteEnd.length};
  }
  if (text.startsWith(esc)) {
    const code = sequence.exec(text)?.[0];
    return code ? {inputs: meaningOfSequence(code), length: code.length} : {inputs: [escapeKey], length: 1};
  }
  // A letter takes the accents that follow it.
  const [typed = ''] = /^(?:\r\n|[^\0-@][\u0300-\u036f]*|.)/su.exec(text) ?? [];
  return {inputs: meaningOfCharacter(typed), length: typed.length};
}
