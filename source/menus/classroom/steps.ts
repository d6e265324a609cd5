import {lessonPicture} from '../../modes/lesson/summary.ts';
import type {ModeContext, Services} from '../../play/context.ts';
import type {Choice, MenuStep, Next, QuestionStep} from '../../play/step.ts';

export const menu = (step: Omit<MenuStep, 'kind' | 'picture'>): MenuStep => ({
  kind: 'menu',
  picture: lessonPicture,
  ...step,
});

export const question = (step: Omit<QuestionStep, 'kind' | 'picture'>): QuestionStep => ({
  kind: 'question',
  picture: lessonPicture,
  ...step,
});

/** A choice that stands in a column. */
export const row = (label: string, next: Next, ...details: string[]): Choice => ({label, details, next});

/** A page that says what was done, or what went wrong. */
export function telling(
  news: Pick<MenuStep, 'headline' | 'notes' | 'problem'>,
  back: Next,
  ...choices: Choice[]
): Next {
  return ({content: {say}}) =>
    menu({
      title: say.classroom.name,
      ...news,
      choices: [...choices, {label: say.plain.back, next: back}],
      back,
    });
}

/** Work on the disk. If it fails, the player is told why, and can go `back`. */
export function working(back: Next, work: (services: Services, context: ModeContext) => Promise<Next>): Next {
  return (context) => ({
    kind: 'task',
    run: (services) =>
      work(services, context).catch((error: Error) => telling({problem: error.message}, back)),
  });
}

/** The cursor starts on the choice that changes nothing. */
export function confirming(headline: string, deed: Choice, back: Next): Next {
  return ({content: {say}}) =>
    menu({
      title: say.classroom.name,
      headline,
      choices: [{label: say.classroom.cancel, next: back}, deed],
      back,
    });
}
