import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import type {Help} from '../../app/bindings.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {useIsHidden} from '../hooks/use-fit.ts';

/** In a narrow window these keys are left out, in this order, as people try them untold. */
const obviousKeys: ReadonlyArray<Help[0]> = ['arrows', 'enter', 'letters'];

export function HelpLine({entries}: {entries: readonly Help[]}): ReactElement | null {
  const {say, size} = useToolkit();
  const textOf = ([keys, action]: Help): string =>
    `${say.keys.names[keys]} ${colours.quiet(say.keys.actions[action])}`;
  const fits = (shown: readonly Help[], gap: string): boolean =>
    stringWidth(shown.map(textOf).join(gap)) < size.columns;
  const shown = obviousKeys.reduce(
    (kept, obvious) => (fits(kept, '  ') ? kept : kept.filter(([keys]) => keys !== obvious)),
    entries,
  );
  if (useIsHidden('help')) return null;
  return (
    <Box justifyContent="center" columnGap={fits(shown, '   ') ? 3 : 2}>
      {shown.map((entry) => (
        <Text key={entry[0]}>{textOf(entry)}</Text>
      ))}
    </Box>
  );
}
