import {firstTries, handIn, papersOf} from '../../modes/lesson/hand-in.ts';
import {startLesson} from '../../modes/lesson/index.ts';
import {menu} from '../../modes/lesson/steps.ts';
import type {Paper} from '../../play/classroom.ts';
import type {ModeContext} from '../../play/context.ts';
import {home, type Next, row} from '../../play/step.ts';
import {chooseSubject} from '../../play/subjects.ts';
import type {Store} from '../../progress/changes.ts';
import type {Progress} from '../../progress/progress.ts';
import {namesIn} from '../../progress/report.ts';
import {collecting, collectMenu} from './collect.ts';
import {listsMenu} from './lists.ts';
import {pupilsMenu} from './pupils.ts';
import {reportMenu} from './report.ts';
import {send} from './send.ts';
import {telling, working} from './steps.ts';

const papersWithCodes = (progress: Progress): Paper[] =>
  papersOf(progress.kept).filter((paper) => firstTries(progress, paper).some(Boolean));

/** Counting a pupil's rounds takes a moment, and most pupils in a teacher's folder have never played there. */
const hasCode = (name: string, store: Store): boolean =>
  papersOf(store.keptOf(name)).length > 0 && papersWithCodes(store.read(name)).length > 0;

/** Looking at a pupil's codes does not make them the player. */
function codesOf(progress: Progress, back: Next): Next {
  return (context) => {
    const {say} = context.content;
    const title = `${say.classroom.rows.codes[0]} - ${progress.player}`;
    const choices = papersWithCodes(progress).map((paper) => {
      const show: Next = (now) => ({
        ...telling({title}, codesOf(progress, back))(now),
        share: handIn({...now, progress}, paper),
      });
      return row(paper.list, show, say.lesson.someWords(paper.words.length));
    });
    return menu({title, choices, back});
  };
}

function codesMenu(back: Next): Next {
  return working(back, async ({store}, {progress, content: {say}}) => {
    const pupils = namesIn(progress)
      .filter((name) => hasCode(name, store))
      .map((name) => store.read(name));
    const choices = pupils.map((pupil) => row(pupil.player, codesOf(pupil, back)));
    const usual = Math.max(
      0,
      pupils.findIndex(({player}) => player === progress.player),
    );
    return choices.length > 0 ? () => menu({title: say.players.title, choices, usual, back}) : back;
  });
}

const rows = {
  lesson: () => startLesson,
  send: (back: Next) => chooseSubject((subject) => send(subject, back)),
  collect: collectMenu,
  report: reportMenu,
  pupils: pupilsMenu,
  lists: listsMenu,
  codes: codesMenu,
} as const;

/** The last row is a pupil's, and is there only if somebody has a code on this computer. */
export function classroomMenu({progress}: ModeContext, store: Store): Next {
  const ids = (Object.keys(rows) as Array<keyof typeof rows>).filter(
    (id) => id !== 'codes' || namesIn(progress).some((name) => hasCode(name, store)),
  );
  function at(usual: number): Next {
    return ({content: {say}}) => {
      const choices = ids.map((id, place) => {
        const [label, note] = say.classroom.rows[id];
        return {...row(label, rows[id](at(place))), note};
      });
      const paste = (text: string): Next => collecting(text, at(usual));
      return menu({title: say.classroom.name, choices, usual, back: home, paste});
    };
  }
  return at(0);
}
