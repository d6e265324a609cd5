import {playSubject} from '../modes/solo.ts';
import type {ModeContext} from '../play/context.ts';
import {type Choice, home, type Next, type SubjectStep} from '../play/step.ts';
import {chooseSubject} from '../play/subjects.ts';
import {chooseLanguage} from './learn.ts';
import {addList} from './lists/add-list.ts';

type Asking = Pick<SubjectStep, 'pick' | 'usual'>;

/** Adds a list, from this path if one is given. The subjects then come back with the cursor on it. */
function addingList({pick}: Asking, back: Next, typed?: string): Next {
  const done =
    (file: string): Next =>
    (now) =>
      chooseSubject(pick, now.content.subjects.find((subject) => subject.file === file)?.id)(now);
  return addList(done, back, typed);
}

/** The rows after the subjects. A list on the command line has the menu to itself. */
export function moreSubjects({flags, content: {say}}: ModeContext, step: Asking): Choice[] {
  if (flags.list) return [];
  const back = chooseSubject(step.pick, step.usual);
  return [
    {label: say.learn.row, note: say.learn.rowNote, next: chooseLanguage(step.pick, back)},
    {label: say.addList.row, note: say.addList.rowNote, next: addingList(step, back)},
  ];
}

/** Where a file that is dropped on the intro, or on the subjects, leads. */
export function dropped(text: string, step?: Asking): Next {
  return step
    ? addingList(step, chooseSubject(step.pick, step.usual), text)
    : addingList({pick: playSubject}, home, text);
}
