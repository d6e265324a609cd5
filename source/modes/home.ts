import type {ModeContext} from './context.ts';
import {dailyWordOf} from './daily.ts';
import {startDuel} from './duel.ts';
import {startSolo} from './solo.ts';
import {type Choice, quit} from './step.ts';

/** The home menu, with a row for each mode. */
export function homeChoices({content: {say}, today}: ModeContext): Choice[] {
  return [
    {label: say.menus.play, next: startSolo},
    {label: say.daily.name, next: dailyWordOf(today)},
    {label: say.duel.name, next: startDuel},
    {label: say.stats.title, next: () => ({kind: 'stats'})},
    {label: say.menus.quit, next: quit},
  ];
}
