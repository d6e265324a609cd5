import type {BoxProps, TextProps} from 'ink';

const ink = (colour: number): string => `ansi256(${colour})`;

/** Props for `<Text>`. The colours are mid-tones, with a contrast of at least 3.5 on both black and white. */
export const theme = {
  plain: {},
  brand: {color: ink(134), bold: true},
  good: {color: ink(29)},
  bad: {color: ink(167)},
  hint: {color: ink(166)},
  chosen: {color: ink(32), bold: true},
  clue: {color: ink(166), bold: true},
  turn: {color: ink(32), bold: true, inverse: true},
  unfound: {color: ink(167), underline: true},
  cheer: {color: ink(29), bold: true},
  flash: {color: ink(29), bold: true, inverse: true},
  glow: {color: ink(46)},
  alarm: {color: ink(167), bold: true},
  quiet: {color: ink(244)},
  strong: {bold: true},
  cursor: {inverse: true},
  brass: {color: ink(222)},
  // Swapping ink and paper keeps the plate solid without colour too. With sixteen colours, only black reads on it.
  engraved: {color: ink(222), backgroundColor: ink(16), bold: true, inverse: true},
  scratched: {color: ink(222), backgroundColor: ink(240), inverse: true},
} satisfies Record<string, TextProps>;

/** Props for a `<Box>` that is a key or a button. */
export const frame = {borderStyle: 'round', borderColor: theme.quiet.color} satisfies BoxProps;

export type Tone = keyof typeof theme;
