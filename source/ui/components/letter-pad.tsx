import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {padColumns} from '../../app/cursor.ts';
import {labelOf} from '../../engine/letters.ts';
import type {View} from '../../engine/view.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {chunked} from '../text.ts';
import {Note} from './note.tsx';

function drawKey(key: string, {pad, missed}: View, isUnderCursor: boolean): string {
  const label = labelOf(key);
  const isHit = !pad.includes(key) && !missed.includes(key);
  const face = missed.includes(key) ? '*' : label;
  if (isUnderCursor) return colours.chosen(isHit ? `{${face}}` : `>${face}<`);
  if (isHit) return colours.good(`[${face}]`);
  return face === label ? ` ${face} ` : colours.bad(` ${face} `);
}

/** The keys, with the misses beside them, or under them in a narrow window. */
export function LetterPad({view, cursor}: {view: View; cursor: number | null}): ReactElement {
  const {say, size} = useToolkit();
  const keys = [...view.alphabet].map((key, index) => drawKey(key, view, index === cursor));
  const missed =
    view.missed.length > 0 ? `${say.round.missedLabel} ${view.missed.map(labelOf).join(' ')}` : '';
  const isWide = size.columns >= 80;
  return (
    <Box
      flexDirection={isWide ? 'row' : 'column'}
      alignItems={isWide ? 'flex-start' : 'center'}
      paddingLeft={isWide ? 20 : 0}
    >
      <Text>
        {chunked(keys, padColumns)
          .map((row) => row.join(''))
          .join('\n')}
      </Text>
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
