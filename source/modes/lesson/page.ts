import type {GameOptions} from '../../play/context.ts';
import {continueKept} from '../../play/keeping.ts';
import {askName, asPlayer} from '../../play/players.ts';
import type {Next} from '../../play/step.ts';
import {firstTries, handIn, paperOf, papersOf} from './hand-in.ts';
import {begin, lesson, nextWord} from './index.ts';
import {keptLessonsOn, wordsOf} from './kept-lessons.ts';
import {newLesson, type Plan, reshuffled} from './lesson.ts';
import {lessonPicture} from './summary.ts';

/** All that a lesson's page holds. It has nobody's records. */
export type SentLesson = Plan & {readonly teamNames?: readonly string[]};

/** The steps of a page that is only this lesson. */
export function lessonPage({
  teamNames,
  ...plan
}: SentLesson): Required<Pick<GameOptions, 'firstStep' | 'ownHome'>> {
  const paper = paperOf(plan);
  const menu = {kind: 'menu', title: plan.list, picture: lessonPicture} as const;
  const fresh: Next = (context) => nextWord(newLesson(context, reshuffled(context, plan)))(context);
  const asPupil = (name: string): Next =>
    asPlayer(name, (context) =>
      (papersOf(context.progress).some(({key}) => key === paper.key) ? pupilsHome : fresh)(context),
    );
  const newPupil: Next = (context) => ({
    ...askName(asPupil, whoPlays)(context),
    title: plan.list,
    prompt: context.content.say.lesson.askPupil,
  });

  const pupilsHome: Next = (context) => {
    const {lesson: say, menus} = context.content.say;
    const kept = keptLessonsOn(context, plan).find(
      ({state}) => paperOf({...state, words: wordsOf(context, state)}).key === paper.key,
    );
    const played = firstTries(context.progress, paper).filter(Boolean).length;
    return {
      ...menu,
      headline: say.played(context.progress.player, played, paper.words.length),
      notes: [say.namesake(context.progress.player)],
      choices: [
        kept
          ? {label: menus.continue, next: continueKept(lesson, kept)}
          : {label: say.playAgain, next: fresh},
        {label: say.nextPlayer, next: newPupil},
      ],
      back: whoPlays,
      share: handIn(context, paper),
    };
  };

  /** Those who have begun this lesson here, if anyone has. */
  const whoPlays: Next = ({progress, content: {say}}) => ({
    kind: 'task',
    async run({store}) {
      const choices = [...progress.players.values()]
        .filter((name) => papersOf({kept: store.keptOf(name)}).some(({key}) => key === paper.key))
        .map((name) => ({label: name, details: [], next: asPupil(name)}));
      if (choices.length === 0) return newPupil;
      choices.sort((a, b) => a.label.localeCompare(b.label));
      choices.push({label: say.players.newName, details: [], next: newPupil});
      return () => ({...menu, headline: say.players.title, choices, back: whoPlays});
    },
  });

  const forTeams: Next = (context) => begin(reshuffled(context, plan), teamNames)(context);
  if (teamNames) return {firstStep: forTeams, ownHome: forTeams};
  return {
    firstStep: whoPlays,
    ownHome: (context) => (context.progress.player ? pupilsHome : newPupil)(context),
  };
}
