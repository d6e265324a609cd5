import type {Messages} from '../../messages/messages.ts';
import type {ModeContext} from '../../play/context.ts';
import {type Choice, home, type Next, type Picture, quit, type Step, type Table} from '../../play/step.ts';
import {countOf, gradeOf, type Mark} from '../../progress/marks.ts';
import {firstTries, handIn, paperOf} from './hand-in.ts';
import {type Lesson, marksOf, placeOf} from './lesson.ts';
import {leadersOf} from './teams.ts';

export const lessonPicture: Picture = {scene: 'lesson', banner: true};

/** What follows the page's own name in a header: the pupil, if they have a name, and the list. */
export function titleParts({progress}: ModeContext, {teams, list}: Lesson): string[] {
  return teams || progress.player === '' ? [list] : [progress.player, list];
}

function headlineOf({teams}: Lesson, marks: readonly Mark[], say: Messages['lesson']): string {
  if (!teams) return say.score(countOf('won', marks), marks.length, countOf('hinted', marks));
  const [leader = '', ...level] = leadersOf(teams);
  return level.length > 0 ? say.tie([leader, ...level]) : say.winner(leader);
}

const tones = {won: 'good', hinted: undefined, lost: 'bad'} as const;

export function markRow(
  answer: string,
  mark: Mark,
  say: Messages['lesson'],
  hasHints = true,
): Table['rows'][number] {
  const figures = [mark.misses, ...(hasHints ? [mark.hints] : [])];
  return {cells: [answer, say.grades[gradeOf(mark)], ...figures.map(String)], tone: tones[gradeOf(mark)]};
}

export function summaryOf(context: ModeContext, lesson: Lesson, next: {retry: Next; again: Next}): Step {
  const {lesson: say, menus} = context.content.say;
  const {words = [], teams, pass} = lesson;
  const marks = marksOf(context, lesson);
  const hasHints = marks.some(({hints}) => hints > 0);
  const paper = teams ? undefined : paperOf(lesson);
  const wonAtFirst =
    paper &&
    countOf(
      'won',
      firstTries(context.progress, paper).filter((mark) => mark !== undefined),
    );
  const isAnotherTry = wonAtFirst !== undefined && pass === 1 && wonAtFirst !== countOf('won', marks);
  const retry = {label: countOf('hinted', marks) > 0 ? say.retryMissed : say.retry, next: next.retry};
  const choices: Choice[] = [
    ...(countOf('won', marks) === marks.length ? [] : [retry]),
    {label: teams ? say.playAgain : say.nextPlayer, next: next.again},
    {label: menus.home, next: home},
    ...(context.venue.canQuit ? [{label: menus.quit, next: quit}] : []),
  ];
  return {
    kind: 'menu',
    title: [say.summary, ...titleParts(context, lesson)].join(' - '),
    picture: lessonPicture,
    scores: teams,
    headline: headlineOf(lesson, marks, say),
    notes: isAnotherTry ? [say.atFirstTry(wonAtFirst)] : [],
    table: {
      heading: [
        say.columns.word,
        say.columns.result,
        say.columns.misses,
        ...(hasHints ? [say.columns.hints] : []),
      ],
      rows: marks.map((mark, turn) =>
        markRow(words[placeOf(lesson, turn)]?.answer ?? '', mark, say, hasHints),
      ),
    },
    choices,
    // A script that answers every menu with an empty line must come to an end.
    usual: context.venue.isAttended ? 0 : choices.length - 1,
    back: home,
    share: paper && handIn(context, paper),
  };
}
