/** All that a line game knows of the outside. */
export type Console = {
  readonly write: (text: string) => void;
  /** One line, to stderr. */
  readonly warn: (line: string) => void;
  /** Gives a way to copy text that was just written, where selecting it is hard. */
  readonly offerCopy?: (text: string) => void;
  /** Takes the line that was just typed off the screen, where there is one. */
  readonly hideLastLine?: () => void;
  readonly lines: Iterator<string, undefined> | AsyncIterator<string, undefined>;
};

/** The course games run only in a terminal, where waiting for a line may block. */
export type BlockingConsole = Omit<Console, 'lines'> & {readonly lines: Iterator<string, undefined>};
