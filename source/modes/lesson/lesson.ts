import type {Entry} from '../../engine/entry.ts';
import type {Letters} from '../../engine/letters.ts';
import {seededRandom, shuffled} from '../../engine/random.ts';
import {viewOf} from '../../engine/view.ts';
import {type ModeContext, newId} from '../../play/context.ts';
import {type Difficulty, normal, type Overrides} from '../../play/difficulties.ts';
import {missesOf} from '../../play/recording.ts';
import type {Round} from '../../play/round.ts';
import {gradeOf, type Mark} from '../../progress/marks.ts';
import type {Origin, Subject} from '../../words/subject.ts';
import type {LessonFlags} from './flags.ts';
import {scoreRound, type Team} from './teams.ts';

// The types below are a stored format, which docs/lessons.md describes.

/** Release 1.1 kept Practice as a lesson, whose words have their own `origin` and `letters`. */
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
  /** The seed that drew its words, if they are not the list's first ones. */
  readonly draw?: number;
  /** Left out of a kept lesson, whose words are kept apart. `madeWhole` puts them back. */
  readonly words?: readonly Word[];
};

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
  /** One for each word that this pass has finished. Release 1.1 kept no hints, so `madeWhole` counts them. */
  readonly marks: readonly Mark[];
  /** With their points before the present word. */
  readonly teams?: readonly Team[];
};

/** A hand-in code carries the seed, so one that the game chooses is small. */
const ownSeeds = 2 ** 15;

const seedFor = (context: ModeContext): number =>
  (context.flags.seed ?? (context.launchSeed + context.roundsOpened) % ownSeeds) >>> 0;

/** The whole of a subject, unless the command line names a difficulty. */
export function poolFor(context: ModeContext, subject: Subject): readonly Entry[] {
  return subject.pool(context.flags.difficulty?.pool ?? 'all');
}

/** Only flags change the rules, so that every pupil's result means the same whatever their settings. */
export function planOf(context: ModeContext, subject: Subject, most?: number): Plan {
  const {inOrder = false, seed, lives, hints, difficulty: asked = normal}: LessonFlags = context.flags;
  const difficulty = asked.dodges ? normal : asked;
  const pool = poolFor(context, subject);
  const entries = (inOrder ? pool : shuffled(pool, seededRandom(seedFor(context)))).slice(0, most);
  const words = entries.map(({answer, pos, clue, subject}) => ({answer, pos, clue, subject}));
  return {
    list: subject.name,
    subject: subject.id,
    language: context.content.language,
    difficulty: difficulty.id,
    overrides: {lives, hints: hints ?? (difficulty.hints === 'never' ? 'never' : 'always')},
    letters: subject.letters(),
    keepsOrder: inOrder || seed !== undefined,
    draw: inOrder || words.length === pool.length ? undefined : seedFor(context),
    words,
  };
}

/** The same words for another player, who may have watched the last one. */
export function reshuffled(context: ModeContext, plan: Plan): Plan {
  return plan.keepsOrder
    ? plan
    : {...plan, words: shuffled(plan.words ?? [], seededRandom(seedFor(context)))};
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
  const hints = game.moves.filter(({kind}) => kind === 'hint').length;
  return {
    ...lesson,
    marks: [...marks, {won: viewOf(game).status === 'won', misses: missesOf(game), hints}],
    teams: teams && scoreRound(teams, marks.length, game).teams,
  };
}

export const roundIdOf = ({id, pass}: Lesson, turn: number): string => `${id}-${pass}-${turn + 1}`;

/** The words that had no full mark. */
export function missedWordsAgain(lesson: Lesson): Lesson {
  const retried = lesson.marks.flatMap((mark, turn) =>
    gradeOf(mark) === 'won' ? [] : placeOf(lesson, turn),
  );
  const teams = lesson.teams?.map(({name}) => withNoPoints(name));
  return {...lesson, pass: lesson.pass + 1, retried, length: retried.length, marks: [], teams};
}
