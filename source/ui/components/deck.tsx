import {Box} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import type {GameView} from '../../app/round-view.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import type {Density} from '../density.ts';
import {wrapWithin} from '../text.ts';
import {Flanked, flankWidth} from './flanked.tsx';
import {padSize} from './letter-pad.tsx';
import {Lines} from './lines.tsx';
import {Lives} from './lives.tsx';
import {Note} from './note.tsx';
import {Group} from './page.tsx';
import {areSides, BetweenScores, canFlank, ScoreLine} from './scoreboard.tsx';

const narrowestFlank = 16;

function hasFlanks(size: Density, {view}: GameView): boolean {
  return flankWidth(size, padSize(size, view).columns) >= narrowestFlank;
}

/** Whether the scores stand beside the pad. If not, they need a line of their own. */
export function deckHoldsScores(size: Density, game: GameView): boolean {
  if (areSides(game.scores)) return canFlank(size, padSize(size, game.view).columns, game.scores);
  return size.isLarge && hasFlanks(size, game);
}

type Props = {readonly game: GameView; readonly isPad: boolean; readonly children: ReactNode};

/** Holds the pad, or the menu or field that replaces it. The scores, lives and misses go round it where they fit. */
export function Deck({game, isPad, children}: Props): ReactElement {
  const {size} = useToolkit();
  const {view, scores, missed} = game;
  const pad = padSize(size, view);
  const middle = {width: pad.columns, minHeight: pad.rows, children};
  const alone = <Group minHeight={size.isCompact ? 0 : pad.rows}>{children}</Group>;
  // In a small window, a menu or a field needs the whole width.
  if (!isPad && !size.isLarge) return alone;

  const hasCards = canFlank(size, pad.columns, scores);
  if (hasCards || !hasFlanks(size, game))
    return (
      <Group>
        {hasCards ? <BetweenScores scores={scores} {...middle} /> : alone}
        <Group minHeight={size.isLarge ? 1 : 0}>
          <Note optional="extra" tone="bad" text={missed} />
        </Group>
      </Group>
    );
  if (size.isLarge)
    return (
      <Flanked
        {...middle}
        left={<Lives {...view} />}
        right={
          <Group gap={1}>
            {!areSides(scores) && <ScoreLine scores={scores} />}
            <Group minHeight={1}>
              <Note tone="alarm" maxLines={pad.rows} text={missed} />
            </Group>
          </Group>
        }
      />
    );
  const width = flankWidth(size, pad.columns) - 2;
  const lines = wrapWithin(missed, width, pad.rows + 1).map((line) => colours.bad(line));
  return (
    <Flanked
      {...middle}
      right={
        <Box flexGrow={1} alignSelf="flex-start" paddingLeft={1}>
          <Lines lines={lines} width={width} />
        </Box>
      }
    />
  );
}
