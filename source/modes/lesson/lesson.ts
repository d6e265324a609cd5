import type {Entry} from '../../engine/entry.ts';
import type {Letters} from '../../engine/letters.ts';
import {seededRandom} from '../../engine/random.ts';
import {viewOf} from '../../engine/view.ts';
import {type ModeContext, newId, type PlayFlags, seedOf} from '../../play/context.ts';
import {type Difficulty, normal, type Overrides} from '../../play/difficulties.ts';
import {missesOf} from '../../play/recording.ts';
import type {Round} from '../../play/round.ts';
import type {Origin, Subject} from '../../words/subject.ts';
import {scoreRound, type Team} from './teams.ts';

export type LessonFlags = PlayFlags & {
  readonly teams?: readonly string[];
  readonly rounds?: number;
  readonly inOrder?: boolean;
};

// The types below are a stored format, which docs/lessons.md describes.

/** In Practice a word has its own `origin`, and its own `letters` where they differ from the lesson's. */
export type Word = Entry & {readonly letters?: Letters; readonly origin?: Origin};

/** What is to be played, and by which rules. It stays the same for the next player. */
export type Plan = {
  /** The subject's name, and its id. */
  readonly list: string;
  readonly subject?: string;
  /** The game's language when the lesson began. */
  readonly language?: string;
  readonly difficulty: Difficulty['id'];
  readonly overrides: Overrides;
  readonly letters: Letters;
  /** Whether the next player gets the words in the same order. */
  readonly keepsOrder: boolean;
  /** Left out of a kept lesson, whose words are kept apart. Read them with `wordsOf`. */
  readonly words?: readonly Word[];
};

type Mark = {readonly won: boolean; readonly misses: number};

export type Lesson = Plan & {
  readonly id: string;
  /** Set if it began on a pipe. */
  readonly isScripted?: true;
  /** How many words this pass has. */
  readonly length: number;
  /** The first pass is 1, and each try at the lost words is one more. */
  readonly pass: number;
  /** After the first pass: the places in `words` of those being tried again. */
  readonly retried?: readonly number[];
  /** One for each word that this pass has finished. */
  readonly marks: readonly Mark[];
  /** With their points before the present word. */
  readonly teams?: readonly Team[];
};

function shuffled<Item>(items: readonly Item[], context: ModeContext): Item[] {
  const random = seededRandom(
    seedOf(context) + (context.flags.seed === undefined ? context.roundsOpened : 0),
  );
  return items
    .map((item) => ({item, rank: random()}))
    .sort((a, b) => a.rank - b.rank)
    .map(({item}) => item);
}

function difficultyFor({flags: {difficulty = normal}}: ModeContext): Difficulty {
  return difficulty.dodges ? normal : difficulty;
}

/** The whole of a subject, unless the command line names a difficulty. */
export function poolFor(context: ModeContext, subject: Subject): readonly Entry[] {
  return subject.pool(context.flags.difficulty?.pool ?? 'all');
}

/** Only flags change the rules, so that every pupil's result means the same whatever their settings. */
export function planOf(context: ModeContext, subject: Subject, most?: number): Plan {
  const {inOrder = false, seed, lives, hints}: LessonFlags = context.flags;
  const difficulty = difficultyFor(context);
  const pool = poolFor(context, subject);
  const entries = (inOrder ? pool : shuffled(pool, context)).slice(0, most);
  const letters = entries[0] ? subject.letters(entries[0]) : context.content.letters();
  const words = entries.map((entry): Word => {
    const own = subject.letters(entry);
    const isUsual = own.alphabet === letters.alphabet && own.language === letters.language;
    const {answer, pos, clue} = entry;
    return {answer, pos, clue, subject: entry.subject, letters: isUsual ? undefined : own};
  });
  return {
    list: subject.name,
    subject: subject.id,
    language: context.content.language,
    difficulty: difficulty.id,
    overrides: {lives, hints: hints ?? (difficulty.hints === 'never' ? 'never' : 'always')},
    letters,
    keepsOrder: inOrder || seed !== undefined,
    words,
  };
}

/** The same words for another player, who may have watched the last one. */
export function reshuffled(context: ModeContext, plan: Plan): Plan {
  return plan.keepsOrder ? plan : {...plan, words: shuffled(plan.words ?? [], context)};
}

const withNoPoints = (name: string): Team => ({name, points: 0});

export function newLesson(context: ModeContext, plan: Plan, teams?: readonly string[]): Lesson {
  return {
    ...plan,
    id: newId(context),
    isScripted: context.venue.keepsRounds ? undefined : true,
    length: plan.words?.length ?? 0,
    pass: 1,
    retried: undefined,
    marks: [],
    teams: teams?.map(withNoPoints),
  };
}

export const isFinished = ({marks, length}: Lesson): boolean => marks.length >= length;

/** Where a pass's first, second or later word stands in `words`. */
export const placeOf = ({retried}: Lesson, turn: number): number => retried?.[turn] ?? turn;

/** The lesson once this round, which is over, has been marked. */
export function afterRound(lesson: Lesson, {game}: Round): Lesson {
  const {marks, teams} = lesson;
  return {
    ...lesson,
    marks: [...marks, {won: viewOf(game).status === 'won', misses: missesOf(game)}],
    teams: teams && scoreRound(teams, marks.length, game).teams,
  };
}

export function lostWordsAgain(lesson: Lesson): Lesson {
  const retried = lesson.marks.flatMap(({won}, turn) => (won ? [] : [placeOf(lesson, turn)]));
  const teams = lesson.teams?.map(({name}) => withNoPoints(name));
  return {...lesson, pass: lesson.pass + 1, retried, length: retried.length, marks: [], teams};
}
