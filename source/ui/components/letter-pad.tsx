import type {ReactElement} from 'react';
import type {Key} from '../../app/state.ts';
import {labelOf} from '../../engine/letters.ts';
import type {View} from '../../engine/view.ts';
import type {Click} from '../../terminal/terminal.ts';
import {useRun, useToolkit} from '../contexts.ts';
import type {WindowSize} from '../density.ts';
import {padShape} from '../pad-shape.ts';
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

function framed(faces: readonly string[], {columns, rows}: WindowSize): string[] {
  const edge = (left: string, middle: string, right: string): string =>
    inked('quiet', (left + middle.repeat(columns - 2) + right).repeat(faces.length));
  const [side, margin] = [inked('quiet', '│'), ' '.repeat((columns - 5) / 2)];
  const padding = rows > 3 ? [edge('│', ' ', '│')] : [];
  const labels = faces.map((face) => side + margin + inked('strong', face) + margin + side).join('');
  return [edge('╭', '─', '╮'), ...padding, labels, ...padding, edge('╰', '─', '╯')];
}

export function LetterPad({view, cursor}: {view: View; cursor: number | null}): ReactElement {
  const {across, key: size, width} = padShape(useToolkit().size, view.alphabet);
  useRun(across);
  const keys = [...view.alphabet];
  const rows = chunked(
    keys.map((key, index) => faceOf(key, view, index === cursor)),
    across,
  );

  function keyAt({column, row}: Click): Key | undefined {
    const text = keys[Math.floor(row / size.rows) * across + Math.floor(column / size.columns)];
    return text === undefined ? undefined : {name: 'pad', text};
  }

  return (
    <Clickable keyAt={keyAt}>
      <Drawing
        width={width}
        lines={rows.flatMap((row) => (size.rows > 1 ? framed(row, size) : row.join('')))}
      />
    </Clickable>
  );
}
