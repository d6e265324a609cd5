import chalk from 'chalk';

type Paint = (text: string) => string;

/** Mid-tones with a contrast of at least 3.5 on both black and white. */
export const colours = {
  brand: chalk.bold.ansi256(134),
  good: chalk.ansi256(29),
  bad: chalk.ansi256(167),
  hint: chalk.ansi256(166),
  chosen: chalk.bold.ansi256(32),
  clue: chalk.bold.ansi256(166),
  turn: chalk.bold.ansi256(32).inverse,
  unfound: chalk.ansi256(167).underline,
  alarm: chalk.bold.ansi256(167),
  quiet: chalk.ansi256(244),
  strong: chalk.bold,
  inverse: chalk.inverse,
} satisfies Record<string, Paint>;

const brass = chalk.ansi256(222);

/** Swapping ink and paper keeps the plate solid in a terminal without colour too. */
const engraved = (ink: number): typeof chalk => brass.bgAnsi256(ink).inverse;

const black = engraved(16).bold;

/** The brass plate that carries the word where it is text. With sixteen colours, only black reads well on it. */
export const plate = {
  edge: brass,
  letter: black,
  blank: black,
  found: black,
  flash: colours.good.bold,
  note: engraved(240),
} satisfies Record<string, Paint>;

/**
 * The colours for a compact window. It has no rows for the plate's edges, and without them the blanks would not
 * show on it.
 */
export const noPlate: Record<keyof typeof plate, Paint> = {
  edge: String,
  letter: colours.strong,
  blank: colours.chosen,
  found: colours.good.bold,
  flash: colours.good.bold.inverse,
  note: colours.quiet,
};

export type Tone = keyof typeof colours;
