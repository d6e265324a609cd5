import {lifeBar} from '../../engine/lives.ts';
import type {View} from '../../engine/view.ts';
import type {Round} from '../../state/round.ts';
import {colours} from '../colours.ts';
import type {Part, WindowSize} from '../layout.ts';
import {headerPart} from './header.tsx';

function titleOf({mode, source, difficulty}: Round): string {
  switch (mode.kind) {
    case 'solo':
      return `${source} - ${difficulty.name}`;
    case 'daily':
      return `${source} ${mode.date}`;
    case 'duel':
      return `${source} (${mode.duel.score.join('-')})`;
  }
}

export function roundHeaderPart(size: WindowSize, round: Round, {lives, maxLives}: View): Part {
  const bar = lifeBar(lives, maxLives);
  return headerPart(
    size,
    titleOf(round),
    `Life: ${colours.good(bar.slice(0, lives))}${colours.bad(bar.slice(lives))}`,
  );
}
