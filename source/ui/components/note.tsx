import {Box} from 'ink';
import {type NamedExoticComponent, type ReactElement, useContext} from 'react';
import stringWidth from 'string-width';
import {colours, type Tone} from '../colours.ts';
import {FitContext, type Optional, useIsHidden, useRowsThatFit} from '../hooks/use-fit.ts';
import {useTextWidth} from '../hooks/use-text-width.ts';
import {flow, wrap, wrapWithin} from '../text.ts';
import {Lines} from './lines.tsx';
import {memoAlike} from './memo-alike.ts';

type Props = {
  /** A sentence, or several pieces that share a line where they can. */
  readonly text?: string | readonly string[] | null;
  /** What stands between pieces on one line. */
  readonly gap?: string;
  readonly tone?: Tone;
  readonly optional?: Optional;
  readonly maxLines?: number;
  /** Whether it may be cut short, once the page has given up all else. */
  readonly clippable?: boolean;
};

/** Centred lines of text. Ink wraps text but cannot centre each line, so the lines are broken here. */
export const Note: NamedExoticComponent<Props> = memoAlike(function Note({
  text,
  gap = '   ',
  tone,
  optional,
  maxLines = Infinity,
  clippable,
}: Props): ReactElement | null {
  const width = useTextWidth();
  const isHidden = useIsHidden(optional) || !text?.length;
  const pieces = isHidden ? [] : [text].flat();
  const whole = flow(pieces, gap, width).flatMap((line) => wrap(line, width));
  const wanted = Math.min(whole.length, maxLines);
  const rows = useRowsThatFit(wanted, useContext(FitContext)?.clipsText && clippable ? 1 : wanted);
  if (isHidden) return null;
  const lines = (rows < whole.length ? wrapWithin(pieces.join(' '), width, rows) : whole).map(
    (line) => ' '.repeat(Math.max(0, width - stringWidth(line)) / 2) + (tone ? colours[tone](line) : line),
  );
  // The box matters: Yoga rounds bare text upward, onto the last row of the part above it.
  return (
    <Box>
      <Lines lines={lines} width={width} />
    </Box>
  );
});
