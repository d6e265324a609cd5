import type {Messages} from '../../messages/messages.ts';
import type {ModeContext} from '../../play/context.ts';
import {type Choice, home, type MenuStep, type Next, type Picture, quit} from '../../play/step.ts';
import {type Lesson, placeOf} from './lesson.ts';
import {leadersOf} from './teams.ts';

export const lessonPicture: Picture = {scene: 'lesson', banner: true};

/** What follows the page's own name in a header: the pupil, if they have a name, and the list. */
export function titleParts({progress}: ModeContext, {teams, list}: Lesson): string[] {
  return teams || progress.player === '' ? [list] : [progress.player, list];
}

function headlineOf({teams, marks}: Lesson, say: Messages['lesson']): string {
  if (!teams) return say.score(marks.filter(({won}) => won).length, marks.length);
  const [leader = '', ...level] = leadersOf(teams);
  return level.length > 0 ? say.tie([leader, ...level]) : say.winner(leader);
}

export function summaryOf(context: ModeContext, lesson: Lesson, next: {retry: Next; again: Next}): MenuStep {
  const {lesson: say, menus} = context.content.say;
  const {marks, words = [], teams} = lesson;
  const choices: Choice[] = [
    ...(marks.every(({won}) => won) ? [] : [{label: say.retry, next: next.retry}]),
    {label: teams ? say.playAgain : say.nextPlayer, next: next.again},
    {label: menus.home, next: home},
    {label: menus.quit, next: quit},
  ];
  return {
    kind: 'menu',
    title: [say.summary, ...titleParts(context, lesson)].join(' - '),
    picture: lessonPicture,
    scores: teams,
    headline: headlineOf(lesson, say),
    table: {
      heading: [say.columns.word, say.columns.result, say.columns.misses],
      rows: marks.map(({won, misses}, turn) => ({
        cells: [words[placeOf(lesson, turn)]?.answer ?? '', won ? say.won : say.lost, `${misses}`],
        tone: won ? 'good' : 'bad',
      })),
    },
    choices,
    // A script that answers every menu with an empty line must come to an end.
    usual: context.venue.isAttended ? 0 : choices.length - 1,
    back: home,
  };
}
