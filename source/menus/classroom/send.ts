import {mostWords} from '../../modes/lesson/code.ts';
import type {LessonFlags} from '../../modes/lesson/flags.ts';
import {paperOf} from '../../modes/lesson/hand-in.ts';
import {planOf, poolFor} from '../../modes/lesson/lesson.ts';
import type {SentLesson} from '../../modes/lesson/page.ts';
import {chooseLength} from '../../modes/lesson/questions.ts';
import type {ModeContext, Services} from '../../play/context.ts';
import {safeFileName} from '../../play/shelf.ts';
import type {Next} from '../../play/step.ts';
import type {Subject} from '../../words/subject.ts';
import {telling, working} from './steps.ts';

/** The lesson that a page is to hold. It is remembered, so that its codes can be read whatever becomes of its list. */
export async function sentLesson(
  context: ModeContext,
  subject: Subject,
  services: Services,
  length?: number,
): Promise<SentLesson> {
  const {rounds = length, teams}: LessonFlags = context.flags;
  const plan = planOf(context, subject, rounds);
  if (teams) return {...plan, teamNames: teams};
  if ((plan.words ?? []).length > mostWords)
    throw new Error(context.content.say.classroom.tooLong(mostWords));
  (await services.classroom()).remember(paperOf(plan));
  return plan;
}

export function send(subject: Subject, back: Next): Next {
  const write = (length: number, before: Next): Next =>
    working(before, async (services, context) => {
      const {say} = context.content;
      const page = await services.page(await sentLesson(context, subject, services, length));
      const headline = services.desk.save(`${safeFileName(subject.name, say)}.html`, page, say);
      return telling({headline, notes: [say.classroom.handOut]}, back);
    });
  return (context) => chooseLength(poolFor(context, subject).length, write, back)(context);
}
