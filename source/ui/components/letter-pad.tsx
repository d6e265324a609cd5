import type {ReactElement} from 'react';
import type {Key} from '../../app/state.ts';
import {labelOf} from '../../engine/letters.ts';
import type {View} from '../../engine/view.ts';
import type {Click} from '../../terminal/terminal.ts';
import {useRun, useToolkit} from '../contexts.ts';
import {keyHeight, padShape} from '../pad-shape.ts';
import {chunked} from '../text.ts';
import {Clickable} from './clickable.tsx';
import {Drawing, inked} from './drawing.tsx';

function faceOf(key: string, {pad, missed, language}: View, isUnderCursor: boolean): string {
  const isMiss = missed.includes(key);
  const isHit = !isMiss && !pad.includes(key);
  const face = isMiss ? '*' : labelOf(key, language);
  if (isUnderCursor) return inked('chosen', isHit ? `{${face}}` : `>${face}<`);
  if (isHit) return inked('good', `[${face}]`);
  return isMiss ? inked('bad', ` ${face} `) : ` ${face} `;
}

function framed(faces: readonly string[], keyWidth: number): string[] {
  const edge = (left: string, right: string): string =>
    inked('quiet', (left + '─'.repeat(keyWidth - 2) + right).repeat(faces.length));
  const [side, margin] = [inked('quiet', '│'), ' '.repeat((keyWidth - 5) / 2)];
  const middle = faces.map((face) => side + margin + inked('strong', face) + margin + side).join('');
  return [edge('╭', '╮'), middle, edge('╰', '╯')];
}

export function LetterPad({view, cursor}: {view: View; cursor: number | null}): ReactElement {
  const {across, keyWidth, hasFrames, width} = padShape(useToolkit().size, view.alphabet);
  useRun(across);
  const keys = [...view.alphabet];
  const rows = chunked(
    keys.map((key, index) => faceOf(key, view, index === cursor)),
    across,
  );

  function keyAt({column, row}: Click): Key | undefined {
    const text = keys[Math.floor(row / (hasFrames ? keyHeight : 1)) * across + Math.floor(column / keyWidth)];
    return text === undefined ? undefined : {name: 'pad', text};
  }

  return (
    <Clickable keyAt={keyAt}>
      <Drawing
        width={width}
        lines={rows.flatMap((row) => (hasFrames ? framed(row, keyWidth) : row.join('')))}
      />
    </Clickable>
  );
}
