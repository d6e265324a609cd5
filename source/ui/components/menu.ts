import {type MenuScreen, menuOf} from '../../state/menus.ts';
import type {State} from '../../state/state.ts';
import {colours} from '../colours.ts';
import {isCompact, type Part, type WindowSize} from '../layout.ts';
import {flow} from '../text.ts';
import {linesPart} from './lines.tsx';

/** The chosen row differs in its characters too, for terminals without colour. */
export function menuEntry(label: string, isChosen: boolean): string {
  return isChosen ? colours.chosen(`> ${label}`) : `  ${label}`;
}

export function menuRowPart(state: State, screen: MenuScreen, size: WindowSize): Part {
  const entries = menuOf(state, screen).map(({label}, index) => menuEntry(label, index === screen.cursor));
  return linesPart('vital', flow(entries, isCompact(size) ? ' ' : '   ', size.columns));
}
