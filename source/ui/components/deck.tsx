import type {ReactElement, ReactNode} from 'react';
import type {GameView} from '../../app/round-view.ts';
import {useToolkit} from '../contexts.ts';
import {isCompact, isLarge} from '../sizes.ts';
import {Flanked, flankWidth} from './flanked.tsx';
import {padSize} from './letter-pad.tsx';
import {Lives} from './lives.tsx';
import {Note} from './note.tsx';
import {Group} from './page.tsx';
import {BetweenScores, canFlank, ScoreLine} from './scoreboard.tsx';

const narrowestFlank = 16;

type Props = {readonly game: GameView; readonly isPad: boolean; readonly children: ReactNode};

/** The place of the pad, or of what stands in for it. The scores, lives and misses stand round it as they fit. */
export function Deck({game, isPad, children}: Props): ReactElement {
  const {say, size} = useToolkit();
  const {view, scores, misses} = game;
  const pad = padSize(size, view);
  // In a small window, a menu or a field needs the room of the misses too.
  const isAlone = !isPad && !isLarge(size);
  const missed = misses.length > 0 && !isAlone ? `${say.round.missedLabel} ${misses.join(' ')}` : '';
  const middle = {width: pad.columns, minHeight: pad.rows, children};
  const below = (
    <Group minHeight={isLarge(size) ? 1 : 0}>
      <Note optional="extra" tone="bad" text={missed} />
    </Group>
  );
  if (canFlank(size, pad.columns, scores))
    return (
      <Group>
        <BetweenScores scores={scores} {...middle} />
        {below}
      </Group>
    );
  const hasFlanks = !isAlone && size.columns >= 80 && flankWidth(size, pad.columns) >= narrowestFlank;
  return (
    <Group>
      <ScoreLine scores={scores} />
      {hasFlanks ? (
        <Flanked
          {...middle}
          left={isLarge(size) && <Lives {...view} />}
          right={<Note tone="bad" maxLines={Math.max(3, pad.rows)} text={missed} />}
        />
      ) : (
        <>
          <Group minHeight={isCompact(size) ? 0 : pad.rows}>{children}</Group>
          {below}
        </>
      )}
    </Group>
  );
}
