import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import {lifeBar} from '../../engine/lives.ts';
import type {View} from '../../engine/view.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {clip} from '../text.ts';
import {Lines} from './lines.tsx';

type Props = {
  readonly title: string;
  readonly lives?: Pick<View, 'lives' | 'maxLives'>;
  readonly note?: string;
};

export function Header({title, lives, note = ''}: Props): ReactElement {
  const {size, say} = useToolkit();
  const brand = size.columns < 60 ? '' : `${colours.brand('WORD KRAKEN')}    `;
  const bar = lives ? lifeBar(lives.lives, lives.maxLives) : '';
  const aside = lives
    ? `${say.round.lifeLabel} ${colours.strong(colours.good(bar.slice(0, lives.lives)) + colours.bad(bar.slice(lives.lives)))}`
    : note;
  return (
    <Box paddingX={1} justifyContent="space-between">
      <Text>{brand + clip(title, size.columns - 3 - stringWidth(brand + aside))}</Text>
      <Lines lines={[aside]} />
    </Box>
  );
}
