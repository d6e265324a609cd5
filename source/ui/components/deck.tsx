import type {ReactElement, ReactNode} from 'react';
import type {GameView} from '../../app/round-view.ts';
import {useToolkit} from '../contexts.ts';
import type {Density} from '../density.ts';
import {padShape} from '../pad-shape.ts';
import {Flanked, flankWidth} from './flanked.tsx';
import {Lives} from './lives.tsx';
import {Note} from './note.tsx';
import {Group} from './page.tsx';
import {areSides, cardsBeside, ScoreLine} from './scoreboard.tsx';

/** Room for three slim hearts, and for a player's figures. */
const [narrowestFlank, narrowestForScores] = [11, 16];

/** Whether the scores stand beside the pad. If not, they need a line of their own. */
export function deckHoldsScores(size: Density, {view, scores}: GameView): boolean {
  const {width} = padShape(size, view.alphabet);
  return areSides(scores)
    ? cardsBeside(size, width, scores) !== null
    : size.isLarge && flankWidth(size, width) >= narrowestForScores;
}

type Props = {readonly game: GameView; readonly isPad: boolean; readonly children: ReactNode};

/** Holds the pad, or the menu or field that replaces it. The scores, lives and misses go round it where they fit. */
export function Deck({game, isPad, children}: Props): ReactElement {
  const {size} = useToolkit();
  const {view, scores, missed} = game;
  const pad = padShape(size, view.alphabet);
  const lives = (mostRows: number): ReactNode =>
    size.isLarge && <Lives lives={view.lives} maxLives={view.maxLives} mostRows={mostRows} />;
  const misses = (
    <Note restless optional="extra" tone={size.isLarge ? 'alarm' : 'bad'} maxLines={3} text={missed} />
  );
  // In a small window, a menu or a field needs the whole width.
  const isAlone = !isPad && !size.isLarge;
  if (isAlone || flankWidth(size, pad.width) < narrowestFlank)
    return (
      <Group>
        {lives(1)}
        {!isAlone && <Group minHeight={size.isCompact ? 0 : 1}>{misses}</Group>}
        <Group minHeight={size.isCompact ? 0 : pad.height}>{children}</Group>
      </Group>
    );

  const cards = cardsBeside(size, pad.width, scores);
  const middle = {width: pad.width, minHeight: pad.height, children};
  if (cards)
    return (
      <Group>
        <Flanked {...middle} {...cards} />
        <Flanked width={pad.width} right={misses}>
          {lives(1)}
        </Flanked>
      </Group>
    );
  const right =
    scores && deckHoldsScores(size, game) ? (
      <Group gap={1}>
        <ScoreLine scores={scores} />
        {misses}
      </Group>
    ) : (
      misses
    );
  return <Flanked {...middle} left={lives(2)} right={right} />;
}
