import {anyLanguage} from '../../lists/layout.ts';
import type {NewList} from '../../play/shelf.ts';
import {type Next, trying} from '../../play/step.ts';
import {withFreshLists} from '../../play/subjects.ts';
import type {Draft} from './adjust.ts';
import {chooseFile, picture} from './browse.ts';

/** Gets the `file` that the new list's subjects have. */
type Done = (file: string) => Next;
type Again = (problem?: string) => Next;

function save(list: NewList, replaces: boolean, done: Done, again: Again): Next {
  return trying(
    async ({shelf}, {content: {say}}) => withFreshLists(done((await shelf()).save(list, replaces, say))),
    again,
  );
}

/** Nothing on the shelf is overwritten unasked, and never the file that is being read. */
function shelving(path: string, done: Done): Draft['done'] {
  return ({entries, language, saidLanguage}, _options, again) =>
    ({content: {say}}) => ({
      kind: 'task',
      async run({shelf}) {
        const {name, isTaken, isOriginal} = (await shelf()).placeFor(path, say);
        const list = {name, entries, language: saidLanguage === anyLanguage ? anyLanguage : language};
        if (!isTaken) return save(list, false, done, again);
        const choices = [
          {label: say.addList.keepBoth, next: save(list, false, done, again)},
          ...(isOriginal ? [] : [{label: say.addList.replace, next: save(list, true, done, again)}]),
        ];
        const headline = say.addList.exists(name);
        return () => ({kind: 'menu', title: say.addList.title, picture, headline, choices, back: again()});
      },
    });
}

/** Finds a file, or starts from a path that was dropped; shows it; and puts it on the shelf. */
export function addList(done: Done, back: Next, dropped?: string): Next {
  const pick =
    (path: string, folder: Next): Next =>
    () => ({
      kind: 'task',
      run: async () =>
        (await import('./preview.ts')).preview({
          path,
          options: {},
          use: 'add',
          done: shelving(path, done),
          back: dropped ? back : folder,
        }),
    });
  return chooseFile({pick, back}, dropped);
}
