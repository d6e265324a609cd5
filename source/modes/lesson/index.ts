import {difficultyCalled} from '../../play/difficulties.ts';
import {continueKept, isOver} from '../../play/keeping.ts';
import type {Mode} from '../../play/mode.ts';
import {asPlayer} from '../../play/players.ts';
import {record} from '../../play/recording.ts';
import {newRound, openRound} from '../../play/round.ts';
import {home, type Next, saving} from '../../play/step.ts';
import {chooseSubject} from '../../play/subjects.ts';
import type {Subject} from '../../words/subject.ts';
import {type LessonFlags, lessonGrammar, refuseSly} from './flags.ts';
import {keepPaper} from './hand-in.ts';
import {
  begunRound,
  dropLesson,
  keepLesson,
  keptAhead,
  keptLessonsOn,
  madeWhole,
  setAside,
} from './kept-lessons.ts';
import {
  afterRound,
  isFinished,
  type Lesson,
  missedWordsAgain,
  newLesson,
  type Plan,
  placeOf,
  planOf,
  poolFor,
  reshuffled,
  roundIdOf,
} from './lesson.ts';
import {askWhoPlays, chooseLength} from './questions.ts';
import {menu} from './steps.ts';
import {summaryOf, titleOf} from './summary.ts';
import {finishingBonus, scoreRound} from './teams.ts';

function summary(state: Lesson): Next {
  const again: Next = (context) => {
    const start = (teams?: readonly string[]): Next => begin(reshuffled(context, state), teams);
    const teams = state.teams?.map(({name}) => name);
    // A lesson's page asks the next name itself.
    const nextPlayer = context.ownHome ? asPlayer('', home) : askWhoPlays(start, summary(state), 'new');
    return (teams ? start(teams) : nextPlayer)(context);
  };
  return saving(dropLesson(state), (context) =>
    summaryOf(context, state, {retry: nextWord(missedWordsAgain(state)), again}),
  );
}

/** The lesson's next word, or its summary when there is none. */
export function nextWord(before: Lesson): Next {
  return (context) => {
    const ahead = keptAhead(context, before);
    if (ahead) return continueKept(lesson, ahead)(context);
    const state = madeWhole(context, before);
    const {marks, list, subject, overrides} = state;
    if (!state.words)
      return {...saving(dropLesson(state), home)(context), warning: context.content.say.lesson.wordsGone};
    const word = state.words[placeOf(state, marks.length)];
    if (!word || isFinished(state)) return summary(state)(context);
    const {letters = state.letters, origin, ...entry} = word;
    // A word that was begun stays the same round, with its misses and hints, however the lesson was started again.
    const begun = state.teams ? undefined : begunRound(context, state, word);
    const round = newRound(context, {
      ...letters,
      id: begun?.id ?? roundIdOf(state, marks.length),
      candidates: [entry],
      source: list,
      subject,
      dealtIn: state.language,
      ...origin,
      difficulty: difficultyCalled(state.difficulty),
      overrides,
    });
    const open = begun?.moves.length
      ? continueKept(lesson, {id: state.id, mode: lesson.id, state, round: begun})
      : openRound(lesson, state, round);
    return saving(keepPaper(context, state), open)(context);
  };
}

/** A seed or a script asks for a lesson from its first word. Otherwise an unfinished one is offered first. */
export function begin(plan: Plan, teams?: readonly string[]): Next {
  return (context) => {
    const fresh = nextWord(newLesson(context, plan, teams));
    const [kept] = keptLessonsOn(context, plan, teams);
    if (!kept) return fresh(context);
    const replace = saving(dropLesson(kept.state), fresh);
    // A script cannot be asked, so it replaces only a lesson of its own in which nothing was played.
    const isUntouched = kept.state.isScripted && kept.state.marks.length === 0 && !kept.round?.moves.length;
    if (!context.venue.keepsRounds) return (isUntouched ? replace : fresh)(context);
    if (context.flags.seed !== undefined) return fresh(context);
    if (isFinished(kept.state)) return replace(context);
    const {lesson: say, menus} = context.content.say;
    const choices = [
      {label: menus.continue, next: continueKept(lesson, kept)},
      {label: say.startAgain, next: saving(setAside(kept), replace)},
    ];
    const notes = [titleOf(context, kept.state)];
    return menu({title: say.name, headline: say.unfinished, notes, choices, back: home});
  };
}

function beginOn(subject: Subject, length: number | undefined, teams?: readonly string[]): Next {
  return (context) => ({...begin(planOf(context, subject, length), teams)(context), warning: subject.notice});
}

/** Asks whatever the command line has left open. */
function setUp(subject: Subject): Next {
  return (context) => {
    const {rounds, teams}: LessonFlags = context.flags;
    const words = poolFor(context, subject).length;
    const chooseAgain = chooseSubject(setUp, subject.id);
    const withLength = (length: number, back: Next): Next =>
      teams ? beginOn(subject, length, teams) : askWhoPlays((named) => beginOn(subject, length, named), back);
    return (rounds ? withLength(rounds, chooseAgain) : chooseLength(words, withLength, chooseAgain))(context);
  };
}

export const startLesson: Next = chooseSubject(setUp);

export const lesson: Mode<Lesson> = {
  id: 'lesson',

  command: {
    ...lessonGrammar,
    refusal: refuseSly,
    start(context) {
      const {list, subject = list, rounds, teams}: LessonFlags = context.flags;
      return (subject ? beginOn(subject, rounds, teams) : startLesson)(context);
    },
  },

  header(context, state, {game}) {
    const standing = state.teams && scoreRound(state.teams, state.marks.length, game);
    return {
      title: titleOf(context, state),
      spokenTitle: titleOf(context, state, ', '),
      isAtBoard: true,
      scores: standing?.teams.map((team, place) => ({...team, hasTurn: place === standing.turn})),
    };
  },

  keptTitle: (context, state) => titleOf(context, state),

  save(context, state, round) {
    if (!isOver(round)) return keepLesson(context, lesson, state, round);
    const after = afterRound(state, round);
    return [
      ...(state.teams ? [] : record(context, round, {mode: lesson.id, lesson: state.id})),
      {kind: 'drop', id: round.id},
      ...keepLesson(context, lesson, after),
    ];
  },

  result({content: {say}}, state, round) {
    const after = afterRound(state, round);
    const next = nextWord(after);
    const finisher = state.teams && scoreRound(state.teams, state.marks.length, round.game).finisher;
    return {
      note: finisher && say.lesson.bonus(finisher.name, finishingBonus),
      choices: [{label: isFinished(after) ? say.lesson.summary : say.menus.nextWord, next}],
      back: isFinished(after) ? next : home,
    };
  },

  resume: nextWord,
};
