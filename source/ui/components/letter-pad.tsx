import {Box, Text} from 'ink';
import {memo, type ReactElement} from 'react';
import {labelOf} from '../../engine/letters.ts';
import type {View} from '../../engine/view.ts';
import {useRun, useToolkit} from '../contexts.ts';
import {padShape} from '../pad-shape.ts';
import {frame, type Tone, theme} from '../theme.ts';
import {Clickable} from './clickable.tsx';
import type {Piece} from './runs.tsx';

function faceOf(key: string, {pad, missed, language}: View, isUnderCursor: boolean): Piece {
  const isMiss = missed.includes(key);
  const isHit = !isMiss && !pad.includes(key);
  const face = isMiss ? '*' : labelOf(key, language);
  if (isUnderCursor) return ['chosen', isHit ? `{${face}}` : `>${face}<`];
  return isHit ? ['good', `[${face}]`] : [isMiss ? 'bad' : 'plain', ` ${face} `];
}

type KeyProps = {letter: string; tone: Tone; face: string; width: number; hasFrame: boolean};

const PadKey = memo(({letter, tone, face, width, hasFrame}: KeyProps) => (
  <Clickable
    width={width}
    justifyContent="center"
    {...(hasFrame && frame)}
    keyAt={() => ({name: 'pad', text: letter})}
  >
    <Text bold={hasFrame} {...theme[tone]}>
      {face}
    </Text>
  </Clickable>
));

export function LetterPad({view, cursor}: {view: View; cursor: number | null}): ReactElement {
  const {across, keyWidth, hasFrames, width, height} = padShape(useToolkit().size, view.alphabet);
  useRun(across);
  return (
    <Box width={width} height={height} flexWrap="wrap">
      {[...view.alphabet].map((letter, index) => {
        const [tone, face] = faceOf(letter, view, index === cursor);
        return (
          <PadKey
            key={letter}
            letter={letter}
            tone={tone}
            face={face}
            width={keyWidth}
            hasFrame={hasFrames}
          />
        );
      })}
    </Box>
  );
}
