import {Text} from 'ink';
import type {ReactElement} from 'react';
import {labelOf} from '../../engine/letters.ts';
import type {View} from '../../engine/view.ts';
import {padColumns} from '../../state/cursor.ts';
import {missedText} from '../../state/story.ts';
import {colours} from '../colours.ts';
import type {Part} from '../layout.ts';
import {chunked, padTo} from '../text.ts';

type Props = {readonly view: View; readonly cursor: number | null; readonly showsMissed: boolean};

const padWidth = 3 * padColumns;
const sideWidth = 20;

function drawKey(key: string, {pad, missed}: View, isUnderCursor: boolean): string {
  const label = labelOf(key);
  const isHit = !pad.includes(key) && !missed.includes(key);
  const face = missed.includes(key) ? '*' : label;
  if (isUnderCursor) return colours.chosen(isHit ? `{${face}}` : `>${face}<`);
  if (isHit) return colours.good(`[${face}]`);
  return face === label ? ` ${face} ` : colours.bad(` ${face} `);
}

function LetterPad({view, cursor, showsMissed}: Props): ReactElement {
  const keys = [...view.alphabet].map((key, index) => drawKey(key, view, index === cursor));
  const rows = chunked(keys, padColumns).map((row) => padTo(row.join(''), padWidth));
  const note = view.missed.length > 0 ? missedText(view) : '';
  // Nine letters just fill a line of their own.
  const missed = note.length <= sideWidth - 3 ? [note] : note.split(/(?<=:) /);
  // The same margin on the left keeps the keys in the middle.
  const beside = (row: string, index: number): string =>
    ' '.repeat(sideWidth) + row + padTo(`   ${colours.bad(missed[index] ?? '')}`, sideWidth);
  return <Text>{(showsMissed ? rows.map(beside) : rows).join('\n')}</Text>;
}

export function letterPadPart(props: Props): Part {
  const height = Math.ceil([...props.view.alphabet].length / padColumns);
  return {need: 'vital', height, node: <LetterPad {...props} />};
}
