import {Text} from 'ink';
import stringWidth from 'string-width';
import {colours} from '../colours.ts';
import type {Part, WindowSize} from '../layout.ts';
import {clip, padTo} from '../text.ts';

export function headerPart({columns}: WindowSize, title: string, aside = ''): Part {
  const brand = columns < 60 ? '' : `${colours.brand('WORD KRAKEN')}    `;
  const room = columns - 2 - stringWidth(brand + aside);
  return {
    need: 'vital',
    height: 1,
    node: <Text>{` ${brand}${padTo(clip(title, room - 1), room)}${aside} `}</Text>,
  };
}
