import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {padColumns} from '../../app/cursor.ts';
import type {Key} from '../../app/state.ts';
import {labelOf} from '../../engine/letters.ts';
import type {View} from '../../engine/view.ts';
import type {Click} from '../../terminal/terminal.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {chunked} from '../text.ts';
import {Clickable} from './clickable.tsx';
import {Note} from './note.tsx';

function drawKey(key: string, {pad, missed, language}: View, isUnderCursor: boolean): string {
  const label = labelOf(key, language);
  const isHit = !pad.includes(key) && !missed.includes(key);
  const face = missed.includes(key) ? '*' : label;
  if (isUnderCursor) return colours.chosen(isHit ? `{${face}}` : `>${face}<`);
  if (isHit) return colours.good(`[${face}]`);
  return face === label ? ` ${face} ` : colours.bad(` ${face} `);
}

type Props = {readonly view: View; readonly cursor: number | null; readonly misses: readonly string[]};

const keyWidth = 3;

/** The keys, with the misses beside them, or under them in a narrow window. */
export function LetterPad({view, cursor, misses}: Props): ReactElement {
  const {say, size} = useToolkit();
  const keys = [...view.alphabet];
  const rows = chunked(
    keys.map((key, index) => drawKey(key, view, index === cursor)),
    padColumns,
  );
  const missed = misses.length > 0 ? `${say.round.missedLabel} ${misses.join(' ')}` : '';
  const isWide = size.columns >= 80;

  function keyAt({column, row}: Click): Key | undefined {
    const text = keys[row * padColumns + Math.floor(column / keyWidth)];
    return text === undefined ? undefined : {name: 'letter', text};
  }

  return (
    <Box
      flexDirection={isWide ? 'row' : 'column'}
      alignItems={isWide ? 'flex-start' : 'center'}
      paddingLeft={isWide ? 20 : 0}
    >
      <Clickable keyAt={keyAt}>
        <Text>{rows.map((row) => row.join('')).join('\n')}</Text>
      </Clickable>
      {isWide ? (
        <Box width={20} paddingLeft={3}>
          <Text>{colours.bad(missed)}</Text>
        </Box>
      ) : (
        <Note optional="extra" tone="bad" text={missed} />
      )}
    </Box>
  );
}
