/** All that a line game knows of the outside. */
export type Console = {
  readonly write: (text: string) => void;
  /** One line, to stderr. */
  readonly warn: (line: string) => void;
  readonly lines: Iterator<string, undefined>;
};
