import {FSRSAlgorithm, type FSRSState} from 'ts-fsrs';
import {playableLanguage} from '../engine/alphabet.ts';
import {getOrCreate} from '../engine/collections.ts';
import {latinAlphabet} from '../engine/letters.ts';
import {wronglyAccented} from '../engine/whole-answer.ts';
import {checkAnswer} from '../words/answer.ts';
import {everydayParts} from '../words/everyday.ts';
import {once} from '../words/subject.ts';
import {isStillListed, type KnownLists, sourceOf, wordKeyOf} from './lists.ts';
import type {Progress} from './progress.ts';
import {decodeMove, hintsIn, missesIn, type RoundRecord} from './records.ts';

// Nothing here is stored: the schedule follows from the history. Days are local, and counted from 1970.

/** FSRS numbers them from 1, in this order. */
const grades = ['lost', 'hard', 'good', 'easy'] as const;

export type Grade = (typeof grades)[number];

/** A word in Practice, one way round. `record` is the last round that made it worth practising. */
export type Card = {
  readonly key: string;
  readonly record: RoundRecord;
  readonly grade: Grade;
  readonly due: number;
  /** In days: how long after its last round the word is nine tenths likely to be recalled. */
  readonly stability: number;
  readonly losses: number;
};

export type Schedule = {
  readonly cards: ReadonlyMap<string, Card>;
  /** A round from the list being learnt: Practice's last new word or, before there is one, a lesson's. */
  readonly learning?: RoundRecord;
};

const msInDay = 86_400_000;

export const dayNumber = (day: string): number => Date.parse(day) / msInDay;

function hasWrongAccent(typed: string, {answer, alphabet, letters}: RoundRecord): boolean {
  if (/^[ -~]*$/.test(answer + typed)) return false;
  const language = letters ? playableLanguage(letters) : undefined;
  return wronglyAccented(typed, answer, {alphabet: alphabet ?? latinAlphabet, language}) !== undefined;
}

export function gradeOf(record: RoundRecord): Grade {
  const {won, moves, hints, lives} = record;
  if (!won) return 'lost';
  // Without a clue, misses are part of the game until the lives run low.
  const manyMisses = hints === 'always' ? 3 : Math.max(3, lives - 2);
  if (record.corrected || hintsIn(record) > 0 || missesIn(record) >= manyMisses) return 'hard';
  const last = decodeMove(moves.at(-1) ?? '');
  if (last.kind !== 'solve') return 'good';
  if (hasWrongAccent(last.text, record)) return 'hard';
  return moves.length === 1 ? 'easy' : 'good';
}

export const isShaky = (grade: Grade): boolean => grade === 'lost' || grade === 'hard';

/** The answer as its list has it, whichever way round it was asked. */
export const listedAnswer = ({reverse, answer, clue}: RoundRecord): string =>
  reverse ? (clue ?? '') : answer;

/** The other way round, "dog" for perro and "dog" for pies are two cards. */
export function cardKeyOf(record: RoundRecord, lists: KnownLists): string {
  if (!record.reverse) return wordKeyOf(record, lists);
  const source = sourceOf(record);
  return `<${everydayParts(source)?.learn ?? source}\n${listedAnswer(record).toLowerCase()}`;
}

/** The history is a file like any other, so its words are checked again. */
function canBeAsked(record: RoundRecord, lists: KnownLists): boolean {
  const checked = checkAnswer(record.answer);
  const isSound = 'answer' in checked && checked.answer === record.answer;
  return isSound && isStillListed(record.reverse ? {...record, answer: listedAnswer(record)} : record, lists);
}

/** A round with no date has only just been played. One whose date cannot be right counts as long ago. */
function dayPlayed({date}: RoundRecord, today: number): number {
  if (date === undefined) return today;
  const time = new Date(date);
  const day = Math.floor((time.getTime() - time.getTimezoneOffset() * 60_000) / msInDay);
  return day <= today ? day : 0;
}

type Review = {readonly record: RoundRecord; readonly day: number; readonly grade: Grade};

const joins = ({record, grade}: Review): boolean => record.mode === 'practice' || isShaky(grade);

const fsrs = once(() => new FSRSAlgorithm({enable_short_term: false}));

function cardOf(key: string, reviews: Review[], lists: KnownLists): Card | undefined {
  // A backup that was merged in leaves the history out of order.
  reviews.sort((a, b) => a.day - b.day);
  const record = reviews.findLast((review) => joins(review) && canBeAsked(review.record, lists))?.record;
  if (!record) return undefined;
  let memory: FSRSState | null = null;
  let last = {day: -1, grade: 'lost' as Grade, due: 0};
  for (const {day, grade, record: round} of reviews) {
    // To win a word again on the same day shows little.
    if (memory && day === last.day && grade !== 'lost') {
      last.due = Math.max(last.due, day + 1);
      continue;
    }
    memory = fsrs().next_state(memory, memory ? day - last.day : 0, grades.indexOf(grade) + 1);
    // A release that saved no mode offered its lost words at once.
    const afterLoss = round.mode ? 1 : 0;
    last = {
      day,
      grade,
      due: day + (grade === 'lost' ? afterLoss : fsrs().next_interval(memory.stability, 0)),
    };
  }
  const losses = reviews.filter(({grade}) => grade === 'lost').length;
  return {key, record, grade: last.grade, due: last.due, stability: memory?.stability ?? 0, losses};
}

/** What has been worked out from the first `count` rounds of a history. */
type Workings = {
  count: number;
  lastId?: string;
  rounds?: Progress['rounds'];
  readonly lists: KnownLists;
  readonly reviews: Map<string, Review[]>;
  readonly joined: Set<string>;
  /** By answer, since a Practice round of release 1.0 does not say whose word it had. */
  readonly lost: Map<string, RoundRecord>;
  readonly cards: Map<string, Card>;
  learning?: RoundRecord;
};

/** Gives the round's key if its card must be worked out again. */
function add(workings: Workings, played: RoundRecord, today: number): string | undefined {
  const origin = sourceOf(played) === 'practice' ? workings.lost.get(played.answer) : undefined;
  const record = origin ?? played;
  if (!played.won) workings.lost.set(played.answer, record);
  const key = cardKeyOf(record, workings.lists);
  const review = {record, day: dayPlayed(played, today), grade: gradeOf(played)};
  getOrCreate(workings.reviews, key, () => []).push(review);
  const isNew = record.mode === 'practice' && !workings.joined.has(key);
  if (isNew || (record.lesson && workings.learning?.mode !== 'practice')) workings.learning = record;
  if (joins(review)) workings.joined.add(key);
  return workings.joined.has(key) ? key : undefined;
}

/** By a history's first round. */
const worked = new WeakMap<object, Workings>();

/** The home menu asks on every key, so only new rounds are looked at. The result is good until the next call. */
export function scheduleOf({rounds, lists}: Progress, today: string): Schedule {
  const [first = rounds] = rounds.values();
  const known = worked.get(first);
  if (known?.rounds === rounds && known.lists === lists) return known;
  const ids = [...rounds.keys()];
  const workings: Workings =
    known?.lists === lists && ids[known.count - 1] === known.lastId
      ? known
      : {count: 0, lists, reviews: new Map(), joined: new Set(), lost: new Map(), cards: new Map()};
  const day = dayNumber(today);
  const added = [...rounds.values()].slice(workings.count).flatMap((each) => add(workings, each, day) ?? []);
  for (const key of new Set(added)) {
    const card = cardOf(key, workings.reviews.get(key) ?? [], lists);
    if (card) workings.cards.set(key, card);
  }
  worked.set(first, Object.assign(workings, {count: ids.length, lastId: ids.at(-1), rounds}));
  return workings;
}
