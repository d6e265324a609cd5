import type {ReactElement} from 'react';
import type {Outcome} from '../../engine/standing.ts';
import {type View, viewOf} from '../../engine/view.ts';
import type {Round} from '../../state/round.ts';
import type {ScreenOf} from '../../state/state.ts';
import {hintsShown, missedText, narrate} from '../../state/story.ts';
import {maxAnswerLength} from '../../words/answer.ts';
import {colours} from '../colours.ts';
import {boardPart} from '../components/board.tsx';
import {fieldPart} from '../components/field.tsx';
import {letterPadPart} from '../components/letter-pad.tsx';
import {linesPart} from '../components/lines.tsx';
import {menuRowPart} from '../components/menu.ts';
import {Page, type ScreenProps} from '../components/page.tsx';
import {roundHeaderPart} from '../components/round-header.ts';
import {voyageOf} from '../components/voyage.ts';
import {gap, heightOf, type Part, textWidth} from '../layout.ts';
import {wrap, wrapWithin} from '../text.ts';

type Props = ScreenProps<ScreenOf<'game' | 'solve' | 'pause'>> & {
  readonly onEdit: (text: string) => void;
  /** The word is not settled until the history has been read. */
  readonly isWaiting: boolean;
};

const reactions: Partial<Record<Outcome['kind'], 'hit' | 'miss'>> = {
  hit: 'hit',
  'bought-letter': 'hit',
  miss: 'miss',
  'repeated-miss': 'miss',
  'wrong-answer': 'miss',
};

function newsOf({state, screen}: Props, view: View): string {
  if (screen.name === 'pause') return 'Paused. The kraken can wait.';
  if (screen.name === 'solve') return 'A wrong answer costs a life.';
  if (screen.last === 'paste') return 'Pasted text is ignored. Tab solves.';
  return narrate(screen.last, view, state.session.world.captions);
}

function hintText(round: Round): string | null {
  const {pos, clue} = hintsShown(round);
  if (clue) return `Clue${pos ? ` (${pos})` : ''}: ${clue}`;
  return pos && `Part of speech: ${pos}`;
}

/** The pad, or what opens in its place. */
function controlsOf({state, screen, size, onEdit}: Props, view: View): Part[] {
  if (screen.name === 'pause') return [menuRowPart(state, screen, size), gap()];
  if (screen.name === 'solve') {
    const width = Math.min(textWidth(size), Math.max(39, view.cells.length + 12));
    return [
      fieldPart({label: 'Answer:', value: screen.text, limit: maxAnswerLength + 20, width, onChange: onEdit}),
      gap(),
    ];
  }
  const showsMissed = size.columns >= 80;
  const pad = letterPadPart({view, cursor: screen.padCursor, showsMissed});
  return showsMissed || view.missed.length === 0
    ? [pad]
    : [pad, linesPart('extra', [missedText(view)], colours.bad)];
}

export function GameScreen(props: Props): ReactElement {
  const {state, screen, size, isWaiting} = props;
  const {round} = screen;
  const view = viewOf(round.game);
  const width = textWidth(size);
  const last = screen.last === 'paste' ? null : screen.last;
  const reaction = last ? reactions[last.kind] : undefined;
  const fresh = reaction === 'hit' && last && 'letter' in last ? last.letter : null;

  const board = boardPart({view, size, blank: round.difficulty.blank, fresh});
  const controls = controlsOf(props, view);
  const hint = isWaiting ? null : hintText(round);
  const hintRoom = size.rows - 1 - heightOf([board, ...controls].filter(({need}) => need === 'vital'));
  const hintLines = hint ? wrapWithin(hint, width, Math.max(1, hintRoom)) : [];
  const parts = [
    gap(),
    isWaiting ? linesPart('vital', ["Reading the ship's log..."], colours.quiet) : board,
    gap(),
    linesPart('news', wrap(newsOf(props, view), width)),
    linesPart('vital', hintLines, colours.hint),
    // Two rows wait for the hint, so that nothing moves when it comes.
    ...[0, 1].map((row) => ({...gap(), height: row < hintLines.length ? 0 : 1})),
    ...controls,
    gap(),
  ];
  return (
    <Page
      state={state}
      size={size}
      heading={roundHeaderPart(size, round, view)}
      tableau={voyageOf(round.game, view, reaction)}
      parts={parts}
    />
  );
}
