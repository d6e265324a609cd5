import {Box} from 'ink';
import {memo, type NamedExoticComponent, type ReactElement} from 'react';
import stringWidth from 'string-width';
import {lifeBar} from '../../engine/lives.ts';
import type {View} from '../../engine/view.ts';
import {useToolkit} from '../contexts.ts';
import {clip} from '../text.ts';
import {Drawing, inked} from './drawing.tsx';

type Props = Partial<Pick<View, 'lives' | 'maxLives'>> & {readonly title: string; readonly note?: string};

export const Header: NamedExoticComponent<Props> = memo(function Header({
  title,
  lives = 0,
  maxLives,
  note = '',
}: Props): ReactElement {
  const {size, say} = useToolkit();
  const brand = size.isNarrow ? '' : 'WORD KRAKEN    ';
  const [label, bar] = maxLives ? [`${say.round.lifeLabel} `, lifeBar(lives, maxLives)] : [note, ''];
  const name = clip(title, size.columns - 3 - stringWidth(brand + label + bar));
  return (
    <Box paddingX={1} justifyContent="space-between">
      <Drawing lines={[inked('brand', brand) + name]} />
      <Drawing lines={[label + inked('cheer', bar.slice(0, lives)) + inked('alarm', bar.slice(lives))]} />
    </Box>
  );
});
