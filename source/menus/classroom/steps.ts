import {menu} from '../../modes/lesson/steps.ts';
import type {ModeContext, Services} from '../../play/context.ts';
import {type Choice, type MenuStep, type Next, trying} from '../../play/step.ts';

/** A page that says what was done, or what went wrong. Its last choice goes back. */
export function telling(page: Partial<MenuStep>, back: Next): Next {
  return ({content: {say}}) => {
    const choices = [...(page.choices ?? []), {label: say.plain.back, next: back}];
    return menu({title: say.classroom.name, ...page, choices, back});
  };
}

/** Work on the disk. If it fails, the player is told why, and can go `back`. */
export function working(back: Next, work: (services: Services, context: ModeContext) => Promise<Next>): Next {
  return trying(work, (problem) => telling({problem}, back));
}

/** The cursor starts on the choice that changes nothing. */
export function confirming(headline: string, deed: Choice, back: Next): Next {
  return ({content}) => {
    const {name: title, cancel} = content.say.classroom;
    return menu({title, headline, choices: [{label: cancel, next: back}, deed], back});
  };
}
