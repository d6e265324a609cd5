import stringWidth from 'string-width';
import {bindingsOf} from '../../state/bindings.ts';
import type {Screen} from '../../state/state.ts';
import {colours} from '../colours.ts';

/** `idle` names keys that have nothing to do at this size of window. */
export function helpLine(screen: Screen, columns: number, idle?: string): string {
  const entries = bindingsOf(screen).flatMap(({help}) => (help && help[0] !== idle ? [help] : []));
  const spell = (shown: typeof entries, gap: string): string =>
    shown.map(([keys, does]) => `${keys} ${colours.quiet(does)}`).join(gap);
  // Arrows and Enter go first, as people try those untold.
  const withoutArrows = entries.filter(([keys]) => keys !== 'arrows');
  const shortest = spell(
    withoutArrows.filter(([keys]) => keys !== 'Enter'),
    '  ',
  );
  const forms = [spell(entries, '   '), spell(entries, '  '), spell(withoutArrows, '  ')];
  return forms.find((form) => stringWidth(form) < columns) ?? shortest;
}
