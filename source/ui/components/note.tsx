import {Box, Text} from 'ink';
import {type NamedExoticComponent, type ReactElement, useContext} from 'react';
import stringWidth from 'string-width';
import {FitContext, type Optional, useIsHidden, useRowsThatFit} from '../hooks/use-fit.ts';
import {useTextWidth} from '../hooks/use-text-width.ts';
import {flow, wrap, wrapWithin} from '../text.ts';
import {type Tone, theme} from '../theme.ts';
import {Drawing, inked} from './drawing.tsx';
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
  /** Most keys change it, so it is drawn in a way that costs no layout. */
  readonly restless?: boolean;
};

/** Centred lines of text. Ink wraps text but cannot centre each line, so the lines are broken here. */
export const Note: NamedExoticComponent<Props> = memoAlike(function Note({
  text,
  gap = '   ',
  tone = 'plain',
  optional,
  maxLines = Infinity,
  clippable,
  restless,
}: Props): ReactElement | null {
  const width = useTextWidth();
  const isHidden = useIsHidden(optional) || !text?.length;
  const pieces = isHidden ? [] : [text].flat();
  const whole = flow(pieces, gap, width).flatMap((line) => wrap(line, width));
  const wanted = Math.min(whole.length, maxLines);
  const rows = useRowsThatFit(wanted, useContext(FitContext)?.clipsText && clippable ? 1 : wanted);
  if (isHidden) return null;
  const lines = rows < whole.length ? wrapWithin(pieces.join(' '), width, rows) : whole;
  const centred = (line: string): string =>
    ' '.repeat(Math.max(0, width - stringWidth(line)) / 2) + inked(tone, line);
  if (restless) return <Drawing width={width} lines={lines.map(centred)} />;
  return (
    <Box width={width} height={lines.length} flexDirection="column" alignItems="center">
      {lines.map((line, index) => (
        <Text key={index} {...theme[tone]}>
          {line}
        </Text>
      ))}
    </Box>
  );
});
