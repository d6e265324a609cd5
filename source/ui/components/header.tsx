import {Box} from 'ink';
import type {NamedExoticComponent, ReactElement} from 'react';
import stringWidth from 'string-width';
import {lifeBar} from '../../engine/lives.ts';
import type {View} from '../../engine/view.ts';
import {colours} from '../colours.ts';
import {useToolkit} from '../contexts.ts';
import {clip} from '../text.ts';
import {Lines} from './lines.tsx';
import {memoAlike} from './memo-alike.ts';

type Props = Partial<Pick<View, 'lives' | 'maxLives'>> & {readonly title: string; readonly note?: string};

export const Header: NamedExoticComponent<Props> = memoAlike(function Header({
  title,
  lives = 0,
  maxLives,
  note = '',
}: Props): ReactElement {
  const {size, say} = useToolkit();
  const brand = size.columns < 60 ? '' : `${colours.brand('WORD KRAKEN')}    `;
  const bar = maxLives ? lifeBar(lives, maxLives) : '';
  const aside = maxLives
    ? `${say.round.lifeLabel} ${colours.strong(colours.good(bar.slice(0, lives)) + colours.bad(bar.slice(lives)))}`
    : note;
  return (
    <Box paddingX={1} justifyContent="space-between">
      <Lines lines={[brand + clip(title, size.columns - 3 - stringWidth(brand + aside))]} />
      <Lines lines={[aside]} />
    </Box>
  );
});
