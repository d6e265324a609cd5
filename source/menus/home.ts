import {challenge} from '../modes/challenge/index.ts';
import {daily} from '../modes/daily.ts';
import {duel} from '../modes/duel/index.ts';
import {expedition} from '../modes/expedition/index.ts';
import {lesson} from '../modes/lesson/index.ts';
import {practice} from '../modes/practice/index.ts';
import {solo, startSolo} from '../modes/solo.ts';
import type {Command} from '../play/command.ts';
import type {ModeContext} from '../play/context.ts';
import {continueKept} from '../play/keeping.ts';
import type {Mode} from '../play/mode.ts';
import {type Choice, type Next, quit} from '../play/step.ts';
import {withOwnLists} from '../play/subjects.ts';
import {classroomRow} from './classroom/index.ts';
import {settingsMenu} from './settings.ts';

/** Every way to play, in the order of the home menu. */
const modes: readonly Mode[] = [solo, daily, expedition, practice, lesson, duel, challenge];

/** Where a front end begins if it skips the home menu. */
export const startUsualMode: Next = startSolo;

export const modeCommands: ReadonlyMap<string, Command> = new Map(
  modes.flatMap(({id, command}) => (command ? [[id, command]] : [])),
);

const modeCalled = (name: string): Mode | undefined => modes.find(({id}) => id === name);

export function continueChoice(context: ModeContext): Choice | undefined {
  const {content, progress} = context;
  const kept = progress.kept.find((each) => modeCalled(each.mode));
  const mode = kept && modeCalled(kept.mode);
  return (
    mode && {
      label: content.say.menus.continue,
      note: mode.keptTitle(context, kept.state, kept.round),
      next: withOwnLists(continueKept(mode, kept)),
    }
  );
}

export function homeChoices(context: ModeContext): Choice[] {
  const {say} = context.content;
  return [
    continueChoice(context),
    ...modes.map(({row}) => row?.(context)),
    classroomRow(context),
    {label: say.stats.title, note: say.home.notes.stats, next: () => ({kind: 'stats'}) as const},
    context.venue.remembersChoices
      ? {label: say.settings.title, note: say.home.notes.settings, next: settingsMenu()}
      : undefined,
    context.venue.canQuit ? {label: say.menus.quit, note: say.home.notes.quit, next: quit} : undefined,
  ].filter((choice) => choice !== undefined);
}
