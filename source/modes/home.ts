import type {Kept} from '../progress/kept.ts';
import type {ModeContext} from './context.ts';
import {daily} from './daily.ts';
import {duel} from './duel.ts';
import {continueKept} from './keeping.ts';
import type {Mode} from './mode.ts';
import {settingsMenu} from './settings.ts';
import {solo} from './solo.ts';
import {type Choice, home, type Next, quit} from './step.ts';
import {withOwnLists} from './subjects.ts';

/** Every way to play, in the order of the home menu. */
const modes: readonly Mode[] = [solo, daily, duel];

export function firstStepOf(command: string): Next {
  return modes.find(({id}) => id === command)?.command ?? home;
}

const modeOf = (kept: Kept): Mode | undefined => modes.find(({id}) => id === kept.mode);

export function continueChoice({content, progress}: ModeContext): Choice | undefined {
  const kept = progress.kept.find(modeOf);
  const mode = kept && modeOf(kept);
  return (
    mode && {
      label: content.say.menus.continue,
      note: kept.title,
      next: withOwnLists(continueKept(mode, kept)),
    }
  );
}

export function homeChoices(context: ModeContext): Choice[] {
  const {say} = context.content;
  return [
    continueChoice(context),
    ...modes.map(({row}) => row?.(context)),
    {label: say.stats.title, next: () => ({kind: 'stats'}) as const},
    context.isInteractive ? {label: say.settings.title, next: settingsMenu()} : undefined,
    {label: say.menus.quit, next: quit},
  ].filter((choice) => choice !== undefined);
}
