/** All that differs between a person at a terminal, a script on a pipe, and a page in a browser. */
export type Venue = {
  /** Whether a single round, a match or a challenge is kept for Continue, and kept games are offered unasked. */
  readonly keepsRounds: boolean;
  /** Whether the saved settings, the locale and the last difficulty count. If not, only flags do. */
  readonly remembersChoices: boolean;
  /** Whether anyone can answer a question that they did not expect. If not, an empty line quits at a summary. */
  readonly isAttended: boolean;
  readonly canQuit: boolean;
  /** Whether a finger may be all that the player has, so that the mouse cannot be turned off. */
  readonly needsMouse: boolean;
};

const terminal: Venue = {
  keepsRounds: true,
  remembersChoices: true,
  isAttended: true,
  canQuit: true,
  needsMouse: false,
};

export const venues = {
  terminal,
  pipe: {...terminal, keepsRounds: false, remembersChoices: false, isAttended: false},
  page: {...terminal, canQuit: false, needsMouse: true},
} as const;
