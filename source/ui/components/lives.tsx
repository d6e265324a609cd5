import type {ReactElement} from 'react';
import type {View} from '../../engine/view.ts';
import {colours} from '../colours.ts';
import {useTextWidth} from '../hooks/use-text-width.ts';
import {chunked} from '../text.ts';
import {Lines} from './lines.tsx';

const hearts = {width: 6, left: ['▄█▄█▄', ' ▀█▀ '], lost: [' ▀▄▀ ', ' ▀ ▀ ']};
const discs = {width: 5, left: ['▄██▄', '▀██▀'], lost: ['▀▄▄▀', '▄▀▀▄']};
const bars = {width: 3, left: ['██', '██'], lost: ['  ', '▄▄']};

/** A heart for each life that is left and a cross for each that is lost, or narrower signs where those do not fit. */
export function Lives({lives, maxLives}: Pick<View, 'lives' | 'maxLives'>): ReactElement {
  const room = useTextWidth() + 1;
  const perRow = maxLives * hearts.width <= room ? maxLives : Math.ceil(maxLives / 2);
  const {width, left, lost} = [hearts, discs].find((signs) => perRow * signs.width <= room) ?? bars;
  const signs = Array.from({length: maxLives}, (_, index) =>
    index < lives ? left.map((row) => colours.good(row)) : lost.map((row) => colours.bad(row)),
  );
  const lines = chunked(signs, Math.min(perRow, Math.floor(room / width))).flatMap((row, index) => [
    ...(index > 0 ? [''] : []),
    ...[0, 1].map((line) => row.map((sign) => sign[line]).join(' ')),
  ]);
  return <Lines lines={lines} />;
}
