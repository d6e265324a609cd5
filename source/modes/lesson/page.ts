import type {GameOptions} from '../../play/context.ts';
import {continueKept} from '../../play/keeping.ts';
import {askName, asPlayer} from '../../play/players.ts';
import {type Next, row} from '../../play/step.ts';
import type {Kept} from '../../progress/kept.ts';
import {namesIn} from '../../progress/report.ts';
import {firstTries, handIn, paperOf, papersOf} from './hand-in.ts';
import {begin, lesson, nextWord} from './index.ts';
import {keptLessonsOn, madeWhole} from './kept-lessons.ts';
import {newLesson, type Plan, reshuffled} from './lesson.ts';
import {menu} from './steps.ts';

/** All that a lesson's page holds. It has nobody's records. */
export type SentLesson = Plan & {readonly teamNames?: readonly string[]};

/** The steps of a page that is only this lesson. */
export function lessonPage({
  teamNames,
  ...plan
}: SentLesson): Required<Pick<GameOptions, 'firstStep' | 'ownHome'>> {
  const paper = paperOf(plan);
  const hasBegun = (kept: readonly Kept[]): boolean => papersOf(kept).some(({key}) => key === paper.key);
  const fresh: Next = (context) => nextWord(newLesson(context, reshuffled(context, plan)))(context);
  const asPupil = (name: string): Next =>
    asPlayer(name, (context) => (hasBegun(context.progress.kept) ? pupilsHome : fresh)(context));
  const newPupil: Next = (context) => ({
    ...askName(asPupil, whoPlays)(context),
    title: plan.list,
    prompt: context.content.say.lesson.askPupil,
  });

  const pupilsHome: Next = (context) => {
    const {lesson: say, menus} = context.content.say;
    const kept = keptLessonsOn(context, plan).find(
      ({state}) => paperOf(madeWhole(context, state)).key === paper.key,
    );
    const played = firstTries(context.progress, paper).filter(Boolean).length;
    const page = menu({
      title: plan.list,
      headline: say.played(context.progress.player, played, paper.words.length),
      notes: [say.namesake(context.progress.player)],
      choices: [
        kept
          ? {label: menus.continue, next: continueKept(lesson, kept)}
          : {label: say.playAgain, next: fresh},
        {label: say.nextPlayer, next: newPupil},
      ],
      back: whoPlays,
    });
    return {...page, share: handIn(context, paper)};
  };

  /** Those who have begun this lesson here, if anyone has. */
  const whoPlays: Next = ({progress, content: {say}}) => ({
    kind: 'task',
    async run({store}) {
      const names = namesIn(progress).filter((name) => hasBegun(store.keptOf(name)));
      if (names.length === 0) return newPupil;
      const choices = [...names.map((name) => row(name, asPupil(name))), row(say.players.newName, newPupil)];
      return () => menu({title: plan.list, headline: say.players.title, choices, back: whoPlays});
    },
  });

  const forTeams: Next = (context) => begin(reshuffled(context, plan), teamNames)(context);
  if (teamNames) return {firstStep: forTeams, ownHome: forTeams};
  return {
    firstStep: whoPlays,
    ownHome: (context) => (context.progress.player ? pupilsHome : newPupil)(context),
  };
}
