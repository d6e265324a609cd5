import type {ModeContext} from '../play/context.ts';
import type {Choice, Next, SubjectStep} from '../play/step.ts';
import {chooseSubject} from '../play/subjects.ts';
import {browse} from './lists/browse.ts';
import {preview} from './lists/preview.ts';

/** The rows after the subjects. A list on the command line has the menu to itself. */
export function moreSubjects({flags, content: {say}}: ModeContext, {pick, usual}: SubjectStep): Choice[] {
  const done =
    (file: string): Next =>
    (now) =>
      chooseSubject(pick, now.content.subjects.find((subject) => subject.file === file)?.id)(now);
  const next = browse({
    pick: (path, back) => preview({path, options: {}, done, back}),
    back: chooseSubject(pick, usual),
  });
  return flags.list ? [] : [{label: say.addList.row, note: say.addList.rowNote, next}];
}
