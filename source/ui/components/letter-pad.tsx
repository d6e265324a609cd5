import {Text} from 'ink';
import type {ReactElement} from 'react';
import {padColumns} from '../../app/cursor.ts';
import type {Key} from '../../app/state.ts';
import {labelOf} from '../../engine/letters.ts';
import type {View} from '../../engine/view.ts';
import type {Click} from '../../terminal/terminal.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {isHuge, isLarge, type WindowSize} from '../sizes.ts';
import {chunked} from '../text.ts';
import {Clickable} from './clickable.tsx';

function drawKey(key: string, {pad, missed, language}: View, isUnderCursor: boolean): string {
  const label = labelOf(key, language);
  const isHit = !pad.includes(key) && !missed.includes(key);
  const face = missed.includes(key) ? '*' : label;
  if (isUnderCursor) return colours.chosen(isHit ? `{${face}}` : `>${face}<`);
  if (isHit) return colours.good(`[${face}]`);
  return face === label ? ` ${face} ` : colours.bad(` ${face} `);
}

/** The columns and rows of one key. In a large window it has a frame, and shares a line with the key above. */
function keySize(size: WindowSize): WindowSize {
  if (!isLarge(size)) return {columns: 3, rows: 1};
  return {columns: isHuge(size) && size.columns >= 190 ? 7 : 5, rows: 2};
}

export function padSize(size: WindowSize, {alphabet}: View): WindowSize {
  const key = keySize(size);
  const rows = Math.ceil([...alphabet].length / padColumns);
  return {columns: padColumns * key.columns, rows: rows * key.rows + (isLarge(size) ? 1 : 0)};
}

function framed(rows: readonly string[][], keyWidth: number): string[] {
  const edges = (left: string, right: string, count: number): string =>
    (left + '─'.repeat(keyWidth - 2) + right).repeat(count);
  const margin = ' '.repeat((keyWidth - 5) / 2);
  const side = colours.quiet('│');
  const lines = rows.flatMap((row, index) => {
    const below = rows[index + 1]?.length ?? 0;
    return [
      row.map((face) => side + margin + colours.strong(face) + margin + side).join(''),
      colours.quiet(edges('├', '┤', below) + edges('╰', '╯', row.length - below)),
    ];
  });
  return [colours.quiet(edges('╭', '╮', rows[0]?.length ?? 0)), ...lines];
}

export function LetterPad({view, cursor}: {view: View; cursor: number | null}): ReactElement {
  const {size} = useToolkit();
  const key = keySize(size);
  const keys = [...view.alphabet];
  const rows = chunked(
    keys.map((each, index) => drawKey(each, view, index === cursor)),
    padColumns,
  );

  function keyAt({column, row}: Click): Key | undefined {
    const place = Math.floor(column / key.columns);
    const text = keys[Math.floor(row / key.rows) * padColumns + place];
    // A line that two keys share belongs to neither: a guess that was not meant could cost a life.
    const isOnLine = key.rows > 1 && row % key.rows === 0;
    const edgeKey =
      row === 0 ? text : text === undefined ? keys[(row / key.rows - 1) * padColumns + place] : undefined;
    const letter = isOnLine ? edgeKey : text;
    return letter === undefined ? undefined : {name: 'letter', text: letter};
  }

  return (
    <Clickable keyAt={keyAt}>
      <Text>{(isLarge(size) ? framed(rows, key.columns) : rows.map((row) => row.join(''))).join('\n')}</Text>
    </Clickable>
  );
}
