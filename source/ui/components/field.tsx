import {Box, Text, useInput} from 'ink';
import TextInput from 'ink-text-input';
import {type ReactElement, useState} from 'react';
import {printable} from '../../words/text.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {textWidth} from '../sizes.ts';

type Props = {
  readonly label: string;
  readonly value: string;
  readonly limit: number;
  readonly width: number;
  readonly isMasked?: boolean;
};

/**
 * TextInput's own cursor runs off either end of the text, and then scrambles what is typed.
 * So it gets only the text before our cursor, and starts afresh whenever that changes behind its back.
 */
export function Field({label, value, limit, width, isMasked}: Props): ReactElement {
  const {dispatch, size} = useToolkit();
  const [fromEnd, setFromEnd] = useState(0);
  const [corrections, setCorrections] = useState(0);
  const characters = [...value];
  const before = characters.slice(0, characters.length - fromEnd).join('');
  const after = value.slice(before.length);
  const [underCursor = ' ', ...rest] = isMasked ? '*'.repeat(after.length) : after;

  useInput((_, {leftArrow, rightArrow, home, end}) => {
    if (leftArrow || home) setFromEnd(Math.min(characters.length, home ? Infinity : fromEnd + 1));
    if (rightArrow || end) setFromEnd(end ? 0 : Math.max(0, fromEnd - 1));
  });

  function change(typed: string): void {
    // Backspace leaves half of an emoji behind, which is not printable.
    const kept = printable(typed.slice(0, limit - after.length));
    if (kept !== typed) setCorrections(corrections + 1);
    dispatch({type: 'edit', text: kept + after});
  }

  return (
    <Box width={Math.min(width, textWidth(size))}>
      <Text>
        {colours.chosen(label)}{' '}
        <TextInput
          key={`${fromEnd} ${corrections}`}
          value={before}
          showCursor={false}
          mask={isMasked ? '*' : undefined}
          onChange={change}
        />
        {colours.inverse(underCursor) + rest.join('')}
      </Text>
    </Box>
  );
}
