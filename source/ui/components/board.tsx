import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {keysOpening} from '../../engine/letters.ts';
import {boardWords, type View} from '../../engine/view.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {useAnimation} from '../hooks/use-animation.ts';

type Props = {readonly view: View; readonly blank: string; readonly justFound: string | null};

const flashLength = 480;

/** Letters stand apart where there is room. Lines break between words, and inside only one too long for a line. */
export function Board({view, blank, justFound}: Props): ReactElement {
  const {size} = useToolkit();
  const isFlashing = useAnimation(view.board, flashLength) < Infinity;
  const width = Math.min(size.columns - 1, 120);
  const words = boardWords(view);
  const isSpaced =
    2 * view.cells.length <= width * Math.max(2, size.rows / 6) &&
    words.every((word) => 2 * word.length <= width);

  function drawCell(cell: string | null): string {
    if (cell === null) return colours.chosen(blank);
    // A real full stop must not pass for Classic's blank.
    if (cell === blank) return `(${cell})`;
    if (justFound === null || !keysOpening(cell, view).includes(justFound)) return colours.strong(cell);
    return colours.good(colours.strong(isFlashing ? colours.inverse(cell) : cell));
  }

  return (
    <Box width={width} flexWrap="wrap" justifyContent="center" columnGap={isSpaced ? 3 : 2}>
      {words.map((word, index) => (
        <Text key={index}>{word.map(drawCell).join(isSpaced ? ' ' : '')}</Text>
      ))}
    </Box>
  );
}
