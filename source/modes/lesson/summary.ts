import type {Messages} from '../../messages/messages.ts';
import type {ModeContext} from '../../play/context.ts';
import {type Choice, home, type Next, quit, type Step, type Table} from '../../play/step.ts';
import {countOf, gradeOf, type Mark} from '../../progress/marks.ts';
import {mostWords} from './code.ts';
import {firstTries, handIn, paperOf} from './hand-in.ts';
import {isFinished, type Lesson, placeOf} from './lesson.ts';
import {menu} from './steps.ts';
import {leadersOf} from './teams.ts';

/** The place comes first, because a narrow window cuts a title at its end. */
export function titleOf({content, progress}: ModeContext, lesson: Lesson, separator = ' - '): string {
  const say = content.say.lesson;
  const place = isFinished(lesson) ? say.summary : say.place(lesson.marks.length + 1, lesson.length);
  return [place, !lesson.teams && progress.player, lesson.list].filter(Boolean).join(separator);
}

function headlineOf({teams, marks}: Lesson, say: Messages['lesson']): string {
  if (!teams) return say.score(countOf('won', marks), marks.length, countOf('hinted', marks));
  const [leader = '', ...level] = leadersOf(teams);
  return level.length > 0 ? say.tie([leader, ...level]) : say.winner(leader);
}

const tones = {won: 'good', hinted: undefined, lost: 'bad'} as const;

export function markRow(answer: string, mark: Mark, say: Messages['lesson']): Table['rows'][number] {
  const grade = gradeOf(mark);
  return {cells: [answer, say.grades[grade], `${mark.misses}`, `${mark.hints}`], tone: tones[grade]};
}

/** One player's code, and notes on where it is not what the summary would lead them to expect. */
function marking(context: ModeContext, lesson: Lesson): {notes: string[]; share?: string} {
  const {progress, content} = context;
  const paper = paperOf(lesson);
  const wonAtFirst = countOf('won', firstTries(progress, paper));
  const notes = [
    lesson.pass === 1 &&
      wonAtFirst !== countOf('won', lesson.marks) &&
      content.say.lesson.atFirstTry(wonAtFirst),
    progress.player !== '' && paper.words.length > mostWords && content.say.classroom.tooLong(mostWords),
  ];
  return {notes: notes.filter((note) => note !== false), share: handIn(context, paper)};
}

export function summaryOf(context: ModeContext, lesson: Lesson, next: {retry: Next; again: Next}): Step {
  const {lesson: say, menus} = context.content.say;
  const {words = [], marks, teams} = lesson;
  const retry = {label: countOf('hinted', marks) > 0 ? say.retryMissed : say.retry, next: next.retry};
  const choices: Choice[] = [
    ...(countOf('won', marks) === marks.length ? [] : [retry]),
    {label: teams ? say.playAgain : say.nextPlayer, next: next.again},
    {label: menus.home, next: home},
    ...(context.venue.canQuit ? [{label: menus.quit, next: quit}] : []),
  ];
  const rows = marks.map((mark, turn) => markRow(words[placeOf(lesson, turn)]?.answer ?? '', mark, say));
  return menu({
    title: titleOf(context, lesson),
    headline: headlineOf(lesson, say),
    ...(teams ? {scores: teams} : marking(context, lesson)),
    table: {heading: Object.values(say.columns), rows},
    choices,
    // A script that answers every menu with an empty line must come to an end.
    usual: context.venue.isAttended ? 0 : choices.length - 1,
    back: home,
  });
}
