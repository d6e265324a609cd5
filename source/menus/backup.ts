import {type Next, trying} from '../play/step.ts';
import {withFreshLists} from '../play/subjects.ts';
import {chooseFile} from './lists/browse.ts';

/** Comes back to the settings, with a line on what was done or on why it was not. */
type Back = (news?: {readonly headline?: string; readonly problem?: string}) => Next;

export function saveAllData(back: Back): Next {
  return trying(
    async ({backups, desk}, {content: {say}, today}) =>
      back({headline: desk.save(`Word Kraken ${today}.json`, (await backups()).make(say), say)}),
    (problem) => back({problem}),
  );
}

export function loadData(back: Back): Next {
  const load = (path: string): Next =>
    trying(
      async ({backups, desk}, {content: {say}}) => {
        const {rounds, lists} = (await backups()).load(desk.read(path, say), say);
        return withFreshLists(back({headline: say.backup.loaded(rounds, lists)}));
      },
      (problem) => back({problem}),
    );
  return (context) =>
    chooseFile({pick: load, back: back(), title: context.content.say.backup.load.label})(context);
}
