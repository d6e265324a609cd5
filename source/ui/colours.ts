import chalk from 'chalk';

type Paint = (text: string) => string;

/** Mid-tones with a contrast of at least 3.5 on both black and white. */
export const colours = {
  brand: chalk.bold.ansi256(134),
  good: chalk.ansi256(29),
  bad: chalk.ansi256(167),
  hint: chalk.ansi256(166),
  chosen: chalk.bold.ansi256(32),
  quiet: chalk.ansi256(244),
  strong: chalk.bold,
  inverse: chalk.inverse,
} satisfies Record<string, Paint>;

export type Tone = keyof typeof colours;
