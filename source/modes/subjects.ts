import type {BrokenSubject, Subject} from '../words/subject.ts';
import type {ModeContext} from './context.ts';
import {practiceSubject} from './practice.ts';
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

export function chooseSubject(pick: (subject: Subject) => Next, usual?: string): Next {
  return withOwnLists(({chosen}) => ({kind: 'subjects', pick, more: [], usual: usual ?? chosen?.subject}));
}
