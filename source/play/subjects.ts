import {browse} from '../menus/lists/browse.ts';
import {preview} from '../menus/lists/preview.ts';
import {practiceSubject} from '../modes/practice.ts';
import {type BrokenSubject, ownId, type Subject} from '../words/subject.ts';
import type {ModeContext} from './context.ts';
import {changing, type Next} from './step.ts';

/** Practice comes last, so that the other subjects keep their places. */
export function subjectsOnOffer(context: ModeContext): Array<Subject | BrokenSubject> {
  const practice = practiceSubject(context);
  return [...context.content.subjects, ...(practice ? [practice] : [])];
}

/** Reads the player's own lists first, if that is still to do. Left until now, they cost the first frame nothing. */
export function withOwnLists(next: Next): Next {
  return (context) =>
    context.content.hasOwnLists
      ? next(context)
      : {
          kind: 'task',
          run: async (services) => changing({content: await services.withOwnLists(context.content)}, next),
        };
}

/** `usual` is the id of the subject that the cursor starts on. */
export function chooseSubject(pick: (subject: Subject) => Next, usual?: string): Next {
  return withOwnLists(({chosen, flags, content: {say}}) => {
    const done = (name: string): Next => chooseSubject(pick, ownId(name));
    const next = browse({
      pick: (path, back) => preview({path, options: {}, done, back}),
      back: chooseSubject(pick, usual),
    });
    // A list on the command line has the menu to itself, so an added one would not show there.
    const more = flags.list ? [] : [{label: say.addList.row, note: say.addList.rowNote, next}];
    return {kind: 'subjects', pick, more, usual: usual ?? chosen?.subject};
  });
}
