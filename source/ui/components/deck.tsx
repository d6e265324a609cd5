import {Box} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import type {GameView} from '../../app/round-view.ts';
import {useToolkit} from '../contexts.ts';
import type {Density} from '../density.ts';
import {ColumnContext} from '../hooks/use-text-width.ts';
import {padShape} from '../pad-shape.ts';
import {Flanked, flankWidth} from './flanked.tsx';
import {Lives} from './lives.tsx';
import {Note} from './note.tsx';
import {Group} from './page.tsx';
import {areSides, BetweenScores, canFlank, ScoreLine} from './scoreboard.tsx';

/** Room for three slim hearts, and for a player's figures. */
const [narrowestFlank, narrowestForScores] = [11, 16];

/** Whether the scores stand beside the pad. If not, they need a line of their own. */
export function deckHoldsScores(size: Density, {view, scores}: GameView): boolean {
  const {width} = padShape(size, view.alphabet);
  return areSides(scores)
    ? canFlank(size, width, scores)
    : size.isLarge && flankWidth(size, width) >= narrowestForScores;
}

type Props = {readonly game: GameView; readonly isPad: boolean; readonly children: ReactNode};

/** Holds the pad, or the menu or field that replaces it. The scores, lives and misses go round it where they fit. */
export function Deck({game, isPad, children}: Props): ReactElement {
  const {size} = useToolkit();
  const {view, scores, missed} = game;
  const pad = padShape(size, view.alphabet);
  const alone = <Group minHeight={size.isCompact ? 0 : pad.height}>{children}</Group>;
  // In a small window, a menu or a field needs the whole width.
  if (!isPad && !size.isLarge) return alone;

  const middle = {width: pad.width, minHeight: pad.height, children};
  const hasCards = canFlank(size, pad.width, scores);
  const lives = (mostRows: number): ReactNode =>
    size.isLarge && <Lives lives={view.lives} maxLives={view.maxLives} mostRows={mostRows} />;
  if (!hasCards && flankWidth(size, pad.width) >= narrowestFlank)
    return (
      <Flanked
        {...middle}
        left={lives(2)}
        right={
          <Group gap={1}>
            {!areSides(scores) && deckHoldsScores(size, game) && <ScoreLine scores={scores} />}
            <Note restless tone={size.isLarge ? 'alarm' : 'bad'} maxLines={pad.height + 1} text={missed} />
          </Group>
        }
      />
    );
  const misses = (
    <Note restless optional="extra" tone="bad" maxLines={size.isUpright ? 2 : undefined} text={missed} />
  );
  if (size.isUpright || !size.isLarge)
    return (
      <Group>
        {lives(1)}
        {size.isUpright && <Group minHeight={1}>{misses}</Group>}
        {hasCards ? <BetweenScores scores={scores} {...middle} /> : alone}
        {!size.isUpright && misses}
      </Group>
    );
  return (
    <Group>
      {hasCards ? <BetweenScores scores={scores} {...middle} /> : alone}
      <Box alignItems="center">
        {lives(1)}
        <Box width={24}>
          <ColumnContext value={24}>{misses}</ColumnContext>
        </Box>
      </Box>
    </Group>
  );
}
