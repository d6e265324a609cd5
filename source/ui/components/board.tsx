import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import {keyOf} from '../../engine/letters.ts';
import {boardWords, type View} from '../../engine/view.ts';
import {colours} from '../colours.ts';
import {useAnimation} from '../hooks/use-animation.ts';
import type {Part, WindowSize} from '../layout.ts';
import {flow} from '../text.ts';
import {Lines} from './lines.tsx';

type Look = {
  readonly blank: string;
  /** The letter just found. */
  readonly fresh: string | null;
};

type Props = Look & {readonly view: View; readonly size: WindowSize};

const flashLength = 480;

function drawCell(cell: string | null, {blank, fresh}: Look, isFlashing: boolean): string {
  if (cell === null) return colours.chosen(blank);
  // A real full stop must not pass for Classic's blank.
  if (cell === blank) return `(${cell})`;
  if (fresh === null || keyOf(cell) !== fresh) return colours.strong(cell);
  return colours.good(colours.strong(isFlashing ? colours.inverse(cell) : cell));
}

/** Letters stand apart where there is room. Lines break between words, and inside only one too long for a line. */
function boardLines({view, size, ...look}: Props, isFlashing: boolean): string[] {
  const words = boardWords(view).map((word) => word.map((cell) => drawCell(cell, look, isFlashing)));
  const width = Math.min(size.columns - 1, 120);
  const spacedWords = words.map((word) => word.join(' '));
  const spaced = flow(spacedWords, '   ', width);
  const hasRoom =
    spaced.length <= Math.max(2, size.rows / 6) && spacedWords.every((word) => stringWidth(word) <= width);
  if (hasRoom) return spaced;
  return flow(
    words.flatMap((word) => flow(word, '', width)),
    '  ',
    width,
  );
}

function Board(props: Props): ReactElement {
  const isFlashing = useAnimation(props.view.board, flashLength) < Infinity;
  return <Lines lines={boardLines(props, isFlashing)} />;
}

export function boardPart(props: Props): Part {
  return {need: 'vital', height: boardLines(props, false).length, node: <Board {...props} />};
}
