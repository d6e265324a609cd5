/** A press of the left mouse button. The top left cell is column 0, row 0. */
export type Click = {readonly column: number; readonly row: number};

/** Calls back once React has drawn everything that is due. */
export type WhenIdle = (callback: () => void) => void;

/** The most characters that one paste may hold: enough for a year group's hand-in messages. */
export const longestPaste = 200_000;

/** What Ink knows nothing of. The terminal's `stdin` emits these in their place among the keys. */
export type TerminalEvents = {
  readonly click: Click;
  /** Printable text, with its tabs, and with `\n` between its lines. */
  readonly paste: string;
  /** A paste of more than `longestPaste` characters, none of which is given. */
  readonly longPaste: undefined;
  /** F1. */
  readonly help: undefined;
};

/** The terminal, as the full-screen game sees it. */
export type Terminal = {
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
  /** Whether clicks are reported. While they are, most terminals need Shift to select text. */
  readonly setMouse: (on: boolean) => void;
  /** Whether a text field is open, which is when a tablet should raise its keyboard. */
  readonly setTyping: (on: boolean) => void;
  /** The letters that can be guessed. Where ñ is one, an n waits a moment in case its tilde follows. */
  readonly setLetters: (letters: string) => void;
  /** Drops the keys that arrived together with the last one, so that they cannot spill into another round. */
  readonly dropBurst: () => void;
  readonly copy: (text: string) => void;
  /** Sets the lines to leave behind on exit. */
  readonly leaveBehind: (text: string) => void;
  /** Puts the terminal back and ends the game. */
  readonly close: (error?: unknown) => void;
};
