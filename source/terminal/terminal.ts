/** A press of the left mouse button. The top left cell is column 0, row 0. */
export type Click = {readonly column: number; readonly row: number};

/** Calls back once React has drawn everything that is due. */
export type WhenIdle = (callback: () => void) => void;

export type TerminalOptions = {
  /** False turns colour off, whatever the environment says. */
  readonly colour: boolean;
};

/** The terminal, as the full-screen game sees it. */
export type Terminal = {
  /** For Ink. Between keys it also emits 'click' with a Click, and 'paste' with one line of text. */
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
  /** Whether clicks are reported. While they are, most terminals need Shift to select text. */
  readonly setMouse: (on: boolean) => void;
  /** Sets the lines to leave behind on exit. */
  readonly leaveBehind: (text: string) => void;
  /** Puts the terminal back and ends the process. */
  readonly close: (error?: unknown) => void;
};
