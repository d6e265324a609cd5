import {handIn, papersOf} from '../../modes/lesson/hand-in.ts';
import {startLesson} from '../../modes/lesson/index.ts';
import {asPlayer} from '../../play/players.ts';
import {home, type Next} from '../../play/step.ts';
import {chooseSubject, withFreshLists} from '../../play/subjects.ts';
import {collecting, collectMenu} from './collect.ts';
import {listsMenu} from './lists.ts';
import {namesIn, pupilsMenu} from './pupils.ts';
import {reportMenu} from './report.ts';
import {send} from './send.ts';
import {menu, row, telling} from './steps.ts';

/** A pupil's way to see a code again: who they are, then which lesson. */
function codesMenu(back: Next): Next {
  const lessons: Next = (context) => {
    const {say} = context.content;
    const title = `${say.classroom.rows.codes[0]} - ${context.progress.player}`;
    const choices = papersOf(context.progress).flatMap((paper) => {
      const share = handIn(context, paper);
      const show: Next = () => ({
        ...menu({title, choices: [{label: say.plain.back, next: lessons}], back: lessons}),
        share,
      });
      return share ? row(paper.list, show, say.lesson.someWords(paper.words.length)) : [];
    });
    return choices.length > 0
      ? menu({title, choices, back})
      : telling({headline: say.classroom.noCodes}, back)(context);
  };
  return (context) => {
    const {say} = context.content;
    const names = namesIn(context);
    const choices = names.map((name) => row(name, asPlayer(name, lessons)));
    const usual = Math.max(0, names.indexOf(context.progress.player));
    return names.length > 0 ? menu({title: say.players.title, choices, usual, back}) : lessons(context);
  };
}

const rows = {
  lesson: () => startLesson,
  send: (back: Next) => chooseSubject((subject) => send(subject, back)),
  collect: collectMenu,
  report: (back: Next) => withFreshLists(reportMenu(back)),
  pupils: pupilsMenu,
  lists: listsMenu,
  codes: codesMenu,
} as const;

export function classroomMenu(usual = 0): Next {
  return ({content: {say}}) =>
    menu({
      title: say.classroom.name,
      choices: Object.entries(rows).map(([id, open], place) => {
        const [label, note] = say.classroom.rows[id as keyof typeof rows];
        return {...row(label, open(classroomMenu(place))), note};
      }),
      usual,
      back: home,
      paste: (text) => collecting(text, classroomMenu(usual)),
    });
}
