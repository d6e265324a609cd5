import type {ModeContext} from '../../play/context.ts';
import {keep} from '../../play/keeping.ts';
import type {Mode} from '../../play/mode.ts';
import type {Round} from '../../play/round.ts';
import type {Change} from '../../progress/changes.ts';
import type {Kept, KeptRound} from '../../progress/kept.ts';
import {hintsIn} from '../../progress/records.ts';
import {isOwnId} from '../../words/subject.ts';
import {type Lesson, type Plan, roundIdOf, type Word} from './lesson.ts';

// A lesson is kept in two parts. Its words, which may be thousands, are written once.
// Its place in them is small, and is written after every move.

const wordsId = ({id}: Lesson): string => `${id}-words`;

function keptWords({progress}: ModeContext, lesson: Lesson): Kept | undefined {
  return progress.kept.find(({id}) => id === wordsId(lesson));
}

/** A lesson with what it was kept without. It still has no words if they have been lost from the disk. */
export function madeWhole(context: ModeContext, lesson: Lesson): Lesson {
  const savedHints = (turn: number): number =>
    hintsIn(context.progress.rounds.get(roundIdOf(lesson, turn)) ?? {moves: []});
  return {
    ...lesson,
    words: lesson.words ?? (keptWords(context, lesson)?.state as Lesson['words']),
    marks: lesson.marks.map((mark, turn) => ({...mark, hints: mark.hints ?? savedHints(turn)})),
  };
}

/** The lesson as another window has kept it, if that window has played further. */
export function keptAhead({progress}: ModeContext, {id, pass, marks}: Lesson): Kept | undefined {
  const kept = progress.kept.find((each) => each.mode === 'lesson' && each.id === id);
  const other = kept?.state as Lesson | undefined;
  return other && (other.pass - pass || other.marks.length - marks.length) > 0 ? kept : undefined;
}

export function keepLesson(
  context: ModeContext,
  mode: Mode<Lesson>,
  lesson: Lesson,
  round?: Round,
): Change[] {
  if (keptAhead(context, lesson)) return [];
  const {words, ...place} = lesson;
  const keepPlace = keep(mode, lesson.id, place, round);
  // Another window has started the lesson again, and this one's misses must still count there.
  const isGone = !context.progress.kept.some(({id}) => id === lesson.id);
  const aside =
    isGone && round?.game.moves.length && keepPlace.kind === 'keep' ? setAside(keepPlace.kept) : [];
  if (!words || keptWords(context, lesson)) return [...aside, keepPlace];
  // No mode has this name, so Continue never offers the words by themselves.
  const kept = {id: wordsId(lesson), mode: 'lesson-words', state: words};
  return [...aside, {kind: 'keep', kept}, keepPlace];
}

export function dropLesson(lesson: Lesson): Change[] {
  return [lesson.id, wordsId(lesson)].map((id) => ({kind: 'drop', id}));
}

/** Keeps the word in play of a lesson that is no more, until it is played to its end. Another window may be on it. */
export function setAside({round, state}: Kept): Change[] {
  if (!round || (state as Lesson).teams) return [];
  return [{kind: 'keep', kept: {id: round.id, mode: 'lesson-word', state: {}, round}}];
}

/** The furthest that the player has got with this word in any lesson, in any window, without finishing it. */
export function begunRound(
  {progress}: ModeContext,
  {subject, list}: Plan,
  {answer}: Word,
): KeptRound | undefined {
  const isOfWord = (round: KeptRound): boolean =>
    (round.subject ? round.subject === subject : round.source === list) &&
    round.setup.candidates[0].answer.toLowerCase() === answer.toLowerCase();
  return progress.kept
    .flatMap(({mode, state, round}) =>
      round && mode.startsWith('lesson') && !(state as Lesson).teams ? round : [],
    )
    .filter((round) => isOfWord(round) && !progress.rounds.has(round.id))
    .sort((a, b) => b.moves.length - a.moves.length)[0];
}

/** The present player's kept lessons on this list, with these teams or with none, the latest first. */
export function keptLessonsOn(
  {progress}: ModeContext,
  {subject = '', language}: Plan,
  teams: readonly string[] = [],
): Array<Kept & {readonly state: Lesson}> {
  const keyOf = (names: readonly string[]): string => names.join().toLowerCase();
  // A shipped subject has other words in another language.
  const isSameList = (other: Plan): boolean =>
    other.subject === subject && (isOwnId(subject) || other.language === language);
  return progress.kept
    .filter((kept) => kept.mode === 'lesson')
    .map((kept) => ({...kept, state: kept.state as Lesson}))
    .filter(
      ({state}) => isSameList(state) && keyOf(state.teams?.map(({name}) => name) ?? []) === keyOf(teams),
    );
}
