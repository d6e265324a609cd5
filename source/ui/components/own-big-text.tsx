import {Text} from 'ink';
import type {ReactElement} from 'react';
import {useToolkit} from '../contexts.ts';
import {huge, large, rowsOf} from '../large-letters.ts';
import {theme} from '../theme.ts';
import type {BigTextProps} from './big-text.tsx';

/** The title in the game's own letters. The web page's build puts this in the place of big-text.tsx. */
export function BigText({text, isLarge}: BigTextProps): ReactElement {
  const rows = rowsOf(text.toUpperCase(), isLarge ? huge : large, useToolkit().gallery);
  return <Text color={theme.brand.color}>{rows.filter((row) => row.trim()).join('\n')}</Text>;
}
