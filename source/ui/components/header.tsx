import {Box} from 'ink';
import {memo, type NamedExoticComponent, type ReactElement} from 'react';
import stringWidth from 'string-width';
import {lifeBar} from '../../engine/lives.ts';
import type {View} from '../../engine/view.ts';
import {useToolkit} from '../contexts.ts';
import {clip} from '../text.ts';
import {type Piece, Runs} from './runs.tsx';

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
  const name: Piece = ['plain', clip(title, size.columns - 3 - stringWidth(brand + label + bar))];
  return (
    <Box height={1} paddingX={1} justifyContent="space-between">
      <Runs pieces={[['brand', brand], name]} />
      <Runs
        pieces={[
          ['plain', label],
          ['cheer', bar.slice(0, lives)],
          ['alarm', bar.slice(lives)],
        ]}
      />
    </Box>
  );
});
