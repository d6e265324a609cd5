import type {ReactElement} from 'react';
import {termsOf} from '../../engine/game.ts';
import {viewOf} from '../../engine/view.ts';
import {scoreLine} from '../../state/duel.ts';
import type {Round} from '../../state/round.ts';
import type {ScreenOf, State} from '../../state/state.ts';
import {missedText, verdictOf, winnerOf} from '../../state/story.ts';
import {colours} from '../colours.ts';
import {linesPart} from '../components/lines.tsx';
import {menuRowPart} from '../components/menu.ts';
import {Page, type ScreenProps} from '../components/page.tsx';
import type {Tableau} from '../components/picture.tsx';
import {roundHeaderPart} from '../components/round-header.ts';
import {voyageOf} from '../components/voyage.ts';
import {useAnimation} from '../hooks/use-animation.ts';
import {usePar} from '../hooks/use-par.ts';
import {gap, textWidth} from '../layout.ts';
import {flow, wrap, wrapWithin} from '../text.ts';

/** The last move plays out at sea before the ending takes over. */
const lastMoveLength = 800;

/** Below this many rows, the verdict shares a line with the answer, and par with the letters missed. */
const roomyRows = 16;

function standingOf({session, today}: State, {mode}: Round): string {
  if (mode.kind === 'duel') return scoreLine(mode.duel);
  if (mode.kind === 'daily') return mode.date === today ? 'A new daily word comes tomorrow.' : '';
  const {streak} = session.memory;
  return streak > 1 ? `${streak} wins in a row` : '';
}

export function ResultScreen({state, screen, size}: ScreenProps<ScreenOf<'result'>>): ReactElement {
  const {round} = screen;
  const view = viewOf(round.game);
  const {answer, pos, clue} = termsOf(round.game).entry;
  const hasWon = view.status === 'won';
  const width = textWidth(size);
  const par = usePar(round.game);
  const isAtSea = useAnimation(round.game, lastMoveLength) < Infinity && screen.justEnded;
  const tableau: Tableau = isAtSea
    ? voyageOf(round.game, view, hasWon ? 'hit' : 'miss')
    : {scene: hasWon ? 'win' : 'loss'};
  const meaning = [pos && `(${pos})`, clue].filter(Boolean).join(' ');
  const standing = standingOf(state, round);
  const isRoomy = size.rows >= roomyRows;
  const paint = hasWon ? colours.good : colours.bad;
  const verdict = paint(colours.strong(isRoomy ? verdictOf(view) : winnerOf(view)));
  const headline = [verdict, ...wrap(`The answer: ${colours.strong(answer)}`, width)];
  const tally = [missedText(view), ...par.slice(isRoomy ? 0 : -1)];
  const parts = [
    gap(),
    linesPart('vital', isRoomy ? headline : flow(headline, ' ', width)),
    linesPart('vital', meaning ? wrapWithin(meaning, width, Math.max(3, size.rows - 19)) : [], colours.hint),
    gap(),
    linesPart('vital', flow(tally, '   ', width)),
    linesPart(round.mode.kind === 'duel' ? 'news' : 'extra', standing ? [standing] : [], colours.quiet),
    gap(),
    menuRowPart(state, screen, size),
    gap(),
  ];
  return (
    <Page
      state={state}
      size={size}
      heading={roundHeaderPart(size, round, view)}
      tableau={tableau}
      parts={parts}
    />
  );
}
