import {Box, Text} from 'ink';
import {memo, type NamedExoticComponent} from 'react';
import type {View} from '../../engine/view.ts';
import {useTextWidth} from '../hooks/use-text-width.ts';
import {theme} from '../theme.ts';

const wide = {pitch: 6, gap: 1, left: '▄█▄█▄\n ▀█▀', lost: ' ▀▄▀ \n ▀ ▀'};
const slim = {pitch: 4, gap: 0, left: '█▄█\n ▀', lost: '▀▄▀\n▀ ▀'};

type Props = Pick<View, 'lives' | 'maxLives'> & {readonly mostRows: number};

/** A heart for each life that is left and a cross for each that is lost. They are slim where wide ones do not fit. */
export const Lives: NamedExoticComponent<Props> = memo(({lives, maxLives, mostRows}: Props) => {
  const room = useTextWidth() + 1;
  const rowsWith = ({pitch}: typeof wide): number => Math.ceil(maxLives / Math.floor(room / pitch));
  const signs = rowsWith(wide) <= mostRows ? wide : slim;
  const across = Math.ceil(maxLives / rowsWith(signs));
  return (
    <Box width={across * signs.pitch - 1} flexWrap="wrap" columnGap={1} rowGap={signs.gap}>
      {Array.from({length: maxLives}, (_, index) => (
        <Text key={index} {...theme[index < lives ? 'good' : 'bad']}>
          {index < lives ? signs.left : signs.lost}
        </Text>
      ))}
    </Box>
  );
});
