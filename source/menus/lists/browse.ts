import type {Folder} from '../../play/desk.ts';
import type {Next, Picture} from '../../play/step.ts';
import {printable} from '../../words/text.ts';

export const picture: Picture = {scene: 'review', banner: true};

export const problemOf = (error: unknown): string => (error instanceof Error ? error.message : `${error}`);

type Exits = {
  /** `back` returns to the folder that the file was chosen in. */
  readonly pick: (path: string, back: Next) => Next;
  readonly back: Next;
  readonly title?: string;
};

const longestPath = 1000;

/** Has a file chosen, in the system's own way if it has one. A path that was dropped needs no choosing. */
export function chooseFile(exits: Exits, dropped?: string): Next {
  return () => ({
    kind: 'task',
    back: exits.back,
    async run({desk}) {
      if (!desk.pick || dropped) return browse(exits, dropped);
      const path = await desk.pick();
      return path === null ? exits.back : exits.pick(path, exits.back);
    },
  });
}

/** Goes to a file or a folder. If it cannot be opened, the folder `from` comes back with the reason. */
export function browse(
  exits: Exits,
  typed = '.',
  from: Folder = {path: '.', parent: null, entries: []},
): Next {
  return ({content: {say}}) => ({
    kind: 'task',
    async run({desk}) {
      try {
        const found = desk.open(typed, from.path, say);
        return typeof found === 'string'
          ? exits.pick(found, showFolder(exits, from))
          : showFolder(exits, found);
      } catch (error) {
        const warning = problemOf(error);
        // Where the system has its own way to choose a file, there are no folders to show.
        return desk.pick ? (now) => ({...exits.back(now), warning}) : showFolder(exits, from, warning);
      }
    },
  });
}

function showFolder(exits: Exits, folder: Folder, problem?: string): Next {
  return ({content: {say}}) => {
    const {addList} = say;
    const goTo = (typed: string): Next => browse(exits, typed, folder);
    const askPath: Next = () => ({
      kind: 'question',
      title: exits.title ?? addList.title,
      picture,
      prompt: addList.askPath,
      label: addList.pathLabel,
      limit: longestPath,
      answer: goTo,
      back: showFolder(exits, folder),
    });
    const choices = [
      ...(folder.parent === null ? [] : [{label: addList.folderUp, next: goTo(folder.parent)}]),
      {label: addList.typePath, next: askPath},
    ];
    const files = folder.entries.map(({name, path}) => ({label: printable(name), next: goTo(path)}));
    return {
      kind: 'menu',
      title: exits.title ?? addList.title,
      picture,
      headline: addList.browse,
      notes: [printable(folder.path)],
      problem,
      choices: [...choices, ...files].map((choice) => ({...choice, details: []})),
      usual: files.length > 0 ? choices.length : 0,
      back: exits.back,
      paste: goTo,
    };
  };
}
