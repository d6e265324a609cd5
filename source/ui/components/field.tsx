import {Box, Text, useInput} from 'ink';
import TextInput from 'ink-text-input';
import {type ReactElement, useState} from 'react';
import {printable} from '../../words/text.ts';
import {useToolkit} from '../contexts.ts';
import {useTerminalEvent} from '../hooks/use-input-events.ts';
import {theme} from '../theme.ts';

type Props = {
  readonly label: string;
  readonly value: string;
  readonly limit: number;
  readonly width: number;
  readonly isMasked?: boolean;
};

/**
 * TextInput's own cursor can run off either end of the text, and then scrambles what is typed. So it is given
 * only the text before our cursor, and is mounted anew whenever anything may have changed that text.
 */
export function Field({label, value, limit, width, isMasked}: Props): ReactElement {
  const {dispatch, say, size} = useToolkit();
  const [fromEnd, setFromEnd] = useState(0);
  const [corrections, setCorrections] = useState(0);
  const characters = [...value];
  const before = characters.slice(0, Math.max(0, characters.length - fromEnd)).join('');
  const after = value.slice(before.length);
  const [underCursor = ' ', ...rest] = isMasked ? '*'.repeat(after.length) : after;
  // TextInput hears every key too, before or after us, and would take Ctrl-U for a "u" and Delete for Backspace.
  let isKeyOurs = false;

  function edit(typed: string, kept = after, byUs = true): void {
    // Backspace leaves half of an emoji behind, which is not printable.
    const start = printable(typed.slice(0, limit - kept.length));
    if (byUs || start !== typed) setCorrections(corrections + 1);
    isKeyOurs = byUs;
    setFromEnd([...kept].length);
    dispatch({type: 'edit', text: start + kept});
  }

  useTerminalEvent('paste', (pasted) => {
    const text = pasted.trim().includes('\n') ? pasted.trim() : pasted.replaceAll('\n', '');
    edit(before + text.replace(/[\n\t]+/g, ' '));
    if (value.length + text.length > limit) dispatch({type: 'warn', warning: say.menus.cutShort(limit)});
  });
  useInput((input, key) => {
    if (key.leftArrow || key.home) setFromEnd(Math.min(characters.length, key.home ? Infinity : fromEnd + 1));
    else if (key.rightArrow || key.end) setFromEnd(key.end ? 0 : Math.max(0, fromEnd - 1));
    else if (key.delete) edit(before, [...after].slice(1).join(''));
    else if (key.ctrl && input === 'u') edit('');
    else if (key.ctrl && input === 'w') edit(before.replace(/\S*\s*$/, ''));
  });

  return (
    <Box width={Math.min(width, size.textWidth)}>
      <Text>
        <Text {...theme.chosen}>{label}</Text>{' '}
        <TextInput
          key={`${value.length} ${fromEnd} ${corrections}`}
          value={before}
          showCursor={false}
          mask={isMasked ? '*' : undefined}
          onChange={(typed) => isKeyOurs || edit(typed, after, false)}
        />
        <Text {...theme.cursor}>{underCursor}</Text>
        {rest.join('')}
      </Text>
    </Box>
  );
}
