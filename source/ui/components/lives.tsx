import {memo, type NamedExoticComponent} from 'react';
import type {View} from '../../engine/view.ts';
import {useTextWidth} from '../hooks/use-text-width.ts';
import {chunked} from '../text.ts';
import {Drawing, inked} from './drawing.tsx';

const wide = {pitch: 6, gap: [''], left: ['▄█▄█▄', ' ▀█▀ '], lost: [' ▀▄▀ ', ' ▀ ▀ ']};
const slim = {pitch: 4, gap: [], left: ['█▄█', ' ▀ '], lost: ['▀▄▀', '▀ ▀']};

type Props = Pick<View, 'lives' | 'maxLives'> & {readonly mostRows: number};

/** A heart for each life that is left and a cross for each that is lost. They are slim where wide ones do not fit. */
export const Lives: NamedExoticComponent<Props> = memo(({lives, maxLives, mostRows}: Props) => {
  const room = useTextWidth() + 1;
  const rowsWith = ({pitch}: {pitch: number}): number => Math.ceil(maxLives / Math.floor(room / pitch));
  const signs = rowsWith(wide) <= mostRows ? wide : slim;
  const all = Array.from({length: maxLives}, (_, index) =>
    index < lives ? signs.left.map((row) => inked('good', row)) : signs.lost.map((row) => inked('bad', row)),
  );
  const lines = chunked(all, Math.ceil(maxLives / rowsWith(signs))).flatMap((row, index) => [
    ...(index > 0 ? signs.gap : []),
    ...[0, 1].map((line) => row.map((sign) => sign[line]).join(' ')),
  ]);
  return <Drawing lines={lines} />;
});
