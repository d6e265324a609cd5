import type {ReactElement} from 'react';
import {padColumnsOf} from '../../app/cursor.ts';
import type {Key} from '../../app/state.ts';
import {labelOf} from '../../engine/letters.ts';
import type {View} from '../../engine/view.ts';
import type {Click} from '../../terminal/terminal.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import type {Density, WindowSize} from '../density.ts';
import {chunked} from '../text.ts';
import {Clickable} from './clickable.tsx';
import {Lines} from './lines.tsx';

function drawKey(key: string, {pad, missed, language}: View, isUnderCursor: boolean): string {
  const isMiss = missed.includes(key);
  const isHit = !isMiss && !pad.includes(key);
  const face = isMiss ? '*' : labelOf(key, language);
  if (isUnderCursor) return colours.chosen(isHit ? `{${face}}` : `>${face}<`);
  if (isHit) return colours.good(`[${face}]`);
  return isMiss ? colours.bad(` ${face} `) : ` ${face} `;
}

const rowsOf = ({alphabet}: View): number => Math.ceil([...alphabet].length / padColumnsOf(alphabet));

/** In a large window each key has a frame. On a long pad it shares a line with the key above, to save rows. */
function keySize(size: Density, view: View): WindowSize {
  if (!size.isLarge) return {columns: 3, rows: 1};
  return {columns: size.columns >= 190 ? 7 : 5, rows: rowsOf(view) > 2 ? 2 : 3};
}

export function padSize(size: Density, view: View): WindowSize {
  const key = keySize(size, view);
  return {
    columns: padColumnsOf(view.alphabet) * key.columns,
    rows: rowsOf(view) * key.rows + (key.rows === 2 ? 1 : 0),
  };
}

function framed(rows: readonly string[][], key: WindowSize): string[] {
  const edges = (left: string, right: string, count: number): string =>
    colours.quiet((left + '─'.repeat(key.columns - 2) + right).repeat(count));
  const margin = ' '.repeat((key.columns - 5) / 2);
  const side = colours.quiet('│');
  return rows.flatMap((row, index) => {
    const shared = key.rows === 2 ? (rows[index + 1]?.length ?? 0) : 0;
    return [
      ...(key.rows === 2 && index > 0 ? [] : [edges('╭', '╮', row.length)]),
      row.map((face) => side + margin + colours.strong(face) + margin + side).join(''),
      edges('├', '┤', shared) + edges('╰', '╯', row.length - shared),
    ];
  });
}

export function LetterPad({view, cursor}: {view: View; cursor: number | null}): ReactElement {
  const {size} = useToolkit();
  const key = keySize(size, view);
  const keys = [...view.alphabet];
  const padColumns = padColumnsOf(view.alphabet);
  const rows = chunked(
    keys.map((each, index) => drawKey(each, view, index === cursor)),
    padColumns,
  );

  function keyAt({column, row}: Click): Key | undefined {
    // A shared line belongs to neither key, as a guess that was not meant could cost a life.
    if (key.rows === 2 && row % 2 === 0) return undefined;
    const text = keys[Math.floor(row / key.rows) * padColumns + Math.floor(column / key.columns)];
    return text === undefined ? undefined : {name: 'letter', text};
  }

  return (
    <Clickable keyAt={keyAt}>
      <Lines
        lines={size.isLarge ? framed(rows, key) : rows.map((row) => row.join(''))}
        width={Math.min(keys.length, padColumns) * key.columns}
      />
    </Clickable>
  );
}
