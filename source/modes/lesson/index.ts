import {count, playFlags} from '../../play/command.ts';
import type {ModeContext} from '../../play/context.ts';
import {difficultyCalled} from '../../play/difficulties.ts';
import {continueKept, isOver} from '../../play/keeping.ts';
import type {Mode} from '../../play/mode.ts';
import {record} from '../../play/recording.ts';
import {newRound, openRound} from '../../play/round.ts';
import {home, type Next, saving} from '../../play/step.ts';
import {chooseSubject} from '../../play/subjects.ts';
import type {Subject} from '../../words/subject.ts';
import {dropLesson, keepLesson, keptAhead, keptLessonOn, wordsOf} from './kept-lessons.ts';
import {
  afterRound,
  isFinished,
  type Lesson,
  type LessonFlags,
  lostWordsAgain,
  newLesson,
  type Plan,
  placeOf,
  planOf,
  poolFor,
  reshuffled,
} from './lesson.ts';
import {askLength, askToContinue, askWhoPlays, isLongList} from './questions.ts';
import {summaryOf, titleParts} from './summary.ts';
import {finishingBonus, scoreRound, teamsNamed} from './teams.ts';

/** The place comes first, because a narrow window cuts a title at its end. */
function titleOf(context: ModeContext, state: Lesson, separator = ' - '): string {
  const say = context.content.say.lesson;
  const place = isFinished(state) ? say.summary : say.place(state.marks.length + 1, state.length);
  return [place, ...titleParts(context, state)].join(separator);
}

function summary(state: Lesson): Next {
  const again: Next = (context) => {
    const start = (teams?: readonly string[]): Next => begin(reshuffled(context, state), teams);
    const teams = state.teams?.map(({name}) => name);
    return (teams ? start(teams) : askWhoPlays(start, summary(state), 'new'))(context);
  };
  return saving(dropLesson(state), (context) =>
    summaryOf(context, state, {retry: nextWord(lostWordsAgain(state)), again}),
  );
}

/** The lesson's next word, or its summary when there is none. */
function nextWord(before: Lesson): Next {
  return (context) => {
    const ahead = keptAhead(context, before);
    if (ahead) return continueKept(lesson, ahead)(context);
    const state = {...before, words: wordsOf(context, before)};
    const {id, pass, marks, list, subject, overrides} = state;
    if (!state.words)
      return {...saving(dropLesson(state), home)(context), warning: context.content.say.lesson.wordsGone};
    const word = state.words[placeOf(state, marks.length)];
    if (!word || isFinished(state)) return summary(state)(context);
    const {letters = state.letters, origin, ...entry} = word;
    const round = newRound(context, {
      ...letters,
      id: `${id}-${pass}-${marks.length + 1}`,
      candidates: [entry],
      source: list,
      subject,
      dealtIn: state.language,
      ...origin,
      difficulty: difficultyCalled(state.difficulty),
      overrides,
    });
    return openRound(lesson, state, round)(context);
  };
}

/** A seed or a script asks for a lesson from its first word. Otherwise an unfinished one is offered first. */
function begin(plan: Plan, teams?: readonly string[]): Next {
  return (context) => {
    const fresh = nextWord(newLesson(context, plan, teams));
    const kept = keptLessonOn(context, lesson, plan, teams);
    if (!kept) return fresh(context);
    const startAgain = saving(dropLesson(kept.state), fresh);
    // A script replaces its own last lesson, or running it again and again would crowd out the player's kept games.
    if (!context.venue.keepsRounds) return (kept.state.isScripted ? startAgain : fresh)(context);
    if (context.flags.seed !== undefined) return fresh(context);
    if (isFinished(kept.state)) return startAgain(context);
    return askToContinue(titleOf(context, kept.state), continueKept(lesson, kept), startAgain, home)(context);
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
    const withLength = (length: number | undefined, back: Next): Next =>
      teams ? beginOn(subject, length, teams) : askWhoPlays((named) => beginOn(subject, length, named), back);
    if (rounds !== undefined || !isLongList(words)) return withLength(rounds, chooseAgain)(context);
    return askLength(words, (length) => withLength(length, setUp(subject)), chooseAgain)(context);
  };
}

export const lesson: Mode<Lesson> = {
  id: 'lesson',
  row: ({content}) => ({label: content.say.lesson.name, next: chooseSubject(setUp)}),

  command: {
    flags: playFlags,
    ownFlags: {
      teams: {convert: teamsNamed, remedy: (usage) => usage.giveTeams},
      rounds: count,
      inOrder: 'switch',
    },
    operand: 'words',
    refusal: ({difficulty}, say) =>
      difficulty?.dodges ? `${say.lesson.noSly}\n${say.usage.seeHelp}` : undefined,
    start(context) {
      const {list, subject = list, rounds, teams}: LessonFlags = context.flags;
      return (subject ? beginOn(subject, rounds, teams) : chooseSubject(setUp))(context);
    },
  },

  header(context, state, {game}) {
    const standing = state.teams && scoreRound(state.teams, state.marks.length, game);
    return {
      title: titleOf(context, state),
      spokenTitle: titleOf(context, state, ', '),
      scores: standing?.teams.map((team, place) => ({...team, hasTurn: place === standing.turn})),
    };
  },

  keptTitle: (context, state) => titleOf(context, state),

  save(context, state, round) {
    if (!isOver(round)) return keepLesson(context, lesson, state, round);
    const after = afterRound(state, round);
    return [
      ...(state.teams ? [] : record(context, round, {mode: lesson.id, lesson: state.id})),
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
