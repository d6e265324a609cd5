/** All that a line game knows of the outside. */
export type Console = {
  readonly write: (text: string) => void;
  /** One line, to stderr. */
  readonly warn: (line: string) => void;
  readonly lines: Iterator<string, undefined> | AsyncIterator<string, undefined>;
};

/** The course games run only in a terminal, where waiting for a line may block. */
export type BlockingConsole = Omit<Console, 'lines'> & {readonly lines: Iterator<string, undefined>};
