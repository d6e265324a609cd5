import type {Subject} from '../words/subject.ts';
import {changing, type Next} from './step.ts';

/** Reads the player's own lists, as they are now. */
export function withFreshLists(next: Next): Next {
  return ({content, settings, flags}) => ({
    kind: 'task',
    run: async ({withOwnLists, store}) =>
      changing(
        {content: flags.list ? content : await withOwnLists(content), progress: store.read(settings.player)},
        next,
      ),
  });
}

/** Reads them first, if that is still to do. Left until now, they cost the first frame nothing. */
export function withOwnLists(next: Next): Next {
  return (context) => (context.content.hasOwnLists ? next : withFreshLists(next))(context);
}

/** `usual` is the id of the subject that the cursor starts on. */
export function chooseSubject(pick: (subject: Subject) => Next, usual?: string): Next {
  return withOwnLists(({chosen}) => ({kind: 'subjects', pick, usual: usual ?? chosen?.subject}));
}
