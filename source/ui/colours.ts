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
  turn: chalk.ansi256(32).inverse,
  unfound: chalk.ansi256(167).underline,
  quiet: chalk.ansi256(244),
  strong: chalk.bold,
  inverse: chalk.inverse,
} satisfies Record<string, Paint>;

const brass = chalk.ansi256(222);

/** Swapping ink and paper keeps the plate solid in a terminal without colour too. */
const engraved = (ink: number): typeof chalk => brass.bgAnsi256(ink).inverse;

/** The brass plate that carries the word where it is text. */
export const plate = {
  edge: brass,
  letter: engraved(16).bold,
  found: engraved(22).bold,
  flash: colours.good,
  note: engraved(240),
} satisfies Record<string, Paint>;

export type Tone = keyof typeof colours;
