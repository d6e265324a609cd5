import {Box} from 'ink';
import type {ReactElement} from 'react';
import type {Screen, State} from '../../state/state.ts';
import {colours} from '../colours.ts';
import {fit, type Part, sceneHeight, textWidth, type WindowSize} from '../layout.ts';
import {wrapWithin} from '../text.ts';
import {Cramped} from './cramped.tsx';
import {helpLine} from './help-line.ts';
import {linesPart} from './lines.tsx';
import {Picture, type Tableau} from './picture.tsx';

export type ScreenProps<Shown extends Screen> = {
  readonly state: State;
  readonly screen: Shown;
  readonly size: WindowSize;
};

type Props = {
  readonly state: State;
  readonly size: WindowSize;
  readonly heading: Part;
  readonly tableau: Tableau;
  readonly pictureHeight?: number;
  readonly parts: readonly Part[];
  readonly idleKeys?: string;
};

function Rows({part}: {part: Part}): ReactElement {
  return (
    <Box height={part.height} flexShrink={0} flexDirection="column" alignItems="center">
      {part.node}
    </Box>
  );
}

/** Every screen: a heading, a picture, its own parts in the middle of what is left, and the help line. */
export function Page({
  state,
  size,
  heading,
  tableau,
  pictureHeight = sceneHeight(size),
  parts,
  idleKeys,
}: Props): ReactElement {
  const help = linesPart('help', [helpLine(state.screen, size.columns, idleKeys)]);
  const warning = state.warning
    ? [linesPart('vital', wrapWithin(state.warning, textWidth(size), 2), colours.bad)]
    : [];
  const layout = fit([...parts, ...warning, help], size.rows - heading.height, pictureHeight);
  if (layout === null) return <Cramped size={size} />;
  return (
    <Box width={size.columns} height={size.rows} flexDirection="column">
      <Rows part={heading} />
      {layout.picture > 0 && <Picture tableau={tableau} width={size.columns} height={layout.picture} />}
      <Box flexGrow={1} flexDirection="column" justifyContent="center">
        {/* Keyed by their first place, so that a text field survives its neighbours giving way. */}
        {[...parts, ...warning].map((part, place) =>
          layout.parts.includes(part) ? <Rows key={place} part={part} /> : null,
        )}
      </Box>
      {layout.parts.includes(help) && <Rows part={help} />}
    </Box>
  );
}
