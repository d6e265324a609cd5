import type {Next, TaskStep} from '../play/step.ts';
import {withFreshLists} from '../play/subjects.ts';
import {chooseFile, problemOf} from './lists/browse.ts';

/** Comes back to the settings, with a line on what was done or on why it was not. */
type Back = (news?: {readonly headline?: string; readonly problem?: string}) => Next;

function attempt(work: (...given: Parameters<TaskStep['run']>) => Promise<Next>, back: Back): TaskStep {
  return {
    kind: 'task',
    run: (...given) => work(...given).catch((error) => back({problem: problemOf(error)})),
  };
}

export function saveAllData(back: Back): Next {
  return ({content: {say}, today}) =>
    attempt(async ({backups, desk}) => {
      const data = (await backups()).make(say);
      return back({headline: desk.save(`Word Kraken ${today}.json`, data, say)});
    }, back);
}

export function loadData(back: Back): Next {
  const load =
    (path: string): Next =>
    ({content: {say}}) =>
      attempt(async ({backups, desk}) => {
        const {rounds, lists} = (await backups()).load(desk.read(path, say), say);
        return withFreshLists(back({headline: say.backup.loaded(rounds, lists)}));
      }, back);
  return (context) =>
    chooseFile({pick: load, back: back(), title: context.content.say.backup.load.label})(context);
}
