import {checkAnswer, maxAnswerLength} from '../words/answer.ts';
import {fold} from '../words/text.ts';
import {type Context, most, nearlyAll, share, wordCount} from './rows.ts';
import {type Heading, headingOf, isClueLike, isPartOfSpeech, isWeakName, type Role} from './vocabulary.ts';

/** Which column holds what, from 0. */
export type Columns = {answer: number; pos?: number; clue?: number; subject?: number};
type Cells = readonly string[];
type Profile = {
  readonly index: number;
  readonly heading?: Heading;
  /** Not numbers, dates, links or pronunciations. */
  readonly isText: boolean;
  readonly isPlayable: boolean;
  readonly isPos: boolean;
  readonly isClue: boolean;
  /** Such as "FR" for France. */
  readonly isCode: boolean;
  /** Different values as a part of all values: low for a subject. */
  readonly variety: number;
  readonly words: number;
};

const notText: RegExp =
  /^(?:[#\p{L}]{0,2}[-.]?\d+|\d{4}-\d\d-\d\d.*|true|false|https?:.*|\/.*\/|\S+\.(?:png|jpe?g|gif|svg|mp3))$/iu;
const code: RegExp = /^(?:[A-Z]{2,3}|[a-z]{2})$/;

function profilesOf(rows: readonly Cells[], names: Cells | undefined): Profile[] {
  const width = Math.max(names?.length ?? 0, ...rows.map((cells) => cells.length));
  const unique = [...new Map(rows.map((cells) => [cells.join('\t').toLowerCase(), cells])).values()];
  return Array.from({length: width}, (_, index) => {
    const values = unique.map((cells) => cells[index]?.trim() ?? '').filter((value) => value !== '');
    const isText = share(values, (value) => /\p{L}/u.test(value) && !notText.test(value)) > 0.3;
    const isAnswer = (value: string): boolean => 'answer' in checkAnswer(value);
    return {
      index,
      heading: headingOf(names?.[index] ?? ''),
      isText,
      isPlayable: isText && values.length * 2 > unique.length && share(values, isAnswer) > 0.2,
      isPos: most(values, isPartOfSpeech),
      isClue: !most(values, (value) => !isClueLike(value) && value.length <= maxAnswerLength),
      isCode: nearlyAll(values, (value) => code.test(value)),
      variety: new Set(values.map(fold)).size / values.length,
      words: values.reduce((sum, value) => sum + wordCount(value), 0) / values.length,
    };
  });
}

const repeats = ({variety}: Profile): boolean => variety < 0.7;
const isSubject = (profile: Profile): boolean => repeats(profile) && profile.words <= 3.5 && !profile.isClue;

/** Its name, if it has one, leaves it free to hold answers or clues. */
const isOpen = ({heading, isText}: Profile): boolean =>
  isText && ['vague', 'language', 'answer'].includes(heading?.role ?? 'vague');

function named(profiles: readonly Profile[], role: Role): Profile | undefined {
  const rankOf = ({heading}: Profile): number => heading?.rank ?? 0;
  return profiles
    .filter(({heading}) => heading?.role === role)
    .sort((a, b) => Number(b.isText) - Number(a.isText) || rankOf(a) - rankOf(b))[0];
}

/** The first column of words, unless it plainly holds subjects or clues. */
function firstOfWords(candidates: readonly Profile[], wordFirst: boolean): Profile | undefined {
  const [first, ...others] = candidates;
  const second = others.find((other) => !other.isClue && !repeats(other));
  if (first === undefined || second === undefined) return first;
  // "to eat" and "a piece of cake" start as clues do, so clues must also be long.
  const holdsClues = first.isClue && first.words >= Math.max(wordFirst ? 5 : 2.5, second.words * 2);
  const holdsSubjects = first.variety <= 0.5 || (repeats(first) && !wordFirst && second.words < 4);
  return holdsClues || holdsSubjects ? second : first;
}

/** The column of answers, and whether a user might well expect another. */
function chooseAnswer(
  profiles: readonly Profile[],
  wordFirst: boolean,
  hasNames: boolean,
): {index: number; sure: boolean} {
  const byName = named(profiles, 'answer');
  if (byName?.heading && !isWeakName(byName.heading)) return {index: byName.index, sure: true};
  const open = profiles.filter((profile) => isOpen(profile) && profile !== byName);
  // In a grammar lesson, "noun" and "verb" are themselves the answers.
  const hasWords = open.some(({isPos, isClue}) => !isPos && !isClue);
  const others = hasWords && !wordFirst ? open.filter(({isPos}) => !isPos) : open;
  // A card's question may be on its front, and its answer on the back.
  const back = byName && named(profiles, 'clue');
  const candidates = [byName, ...others, back].filter((profile) => profile !== undefined);
  const playable = candidates.filter(({isPlayable}) => isPlayable);
  const chosen = firstOfWords(playable, wordFirst || hasNames) ?? candidates[0];
  if (chosen === undefined) return {index: 0, sure: false};
  const isOdd = chosen.isCode || (chosen.isClue && chosen.words >= 3 && playable.some(({isClue}) => !isClue));
  return {index: chosen.index, sure: chosen === candidates[0] && !isOdd};
}

/**
 * Gives each column its role: by the user's choice, else by its name, else by what it holds.
 * `wordFirst` says that the layout itself puts the word first, so that only strong signs can say otherwise.
 */
export function findColumns(
  rows: readonly Cells[],
  names: Cells | undefined,
  wordFirst: boolean,
  {options: {answerColumn}, say, log}: Context,
): Columns {
  const profiles = profilesOf(rows, names);
  const {index: answer, sure} =
    answerColumn === undefined
      ? chooseAnswer(profiles, wordFirst, names !== undefined)
      : {index: answerColumn - 1, sure: true};
  let free = profiles.filter(({index}) => index !== answer);
  const take = (role: Role, byContents: (open: Profile[]) => Profile | undefined): number | undefined => {
    const profile = named(free, role) ?? byContents(free.filter(isOpen));
    free = free.filter((other) => other !== profile);
    return profile?.index;
  };
  const mayBeSubject = (profile: Profile): boolean =>
    isSubject(profile) &&
    (!(names || wordFirst) || profile.heading?.role === 'vague' || profile.index < answer);
  // With nothing else beside the word, a year or a sum is its clue.
  const wordiest = (open: Profile[]): Profile | undefined =>
    open
      .filter((profile) => !isSubject(profile))
      .sort((a, b) => Math.min(b.words, 3) - Math.min(a.words, 3))[0] ??
    free.find(({index, heading}) => wordFirst && index > answer && !heading);

  const pos = take('pos', (open) => open.find(({isPos}) => isPos));
  const subject = take('subject', (open) => open.find(mayBeSubject));
  const clue = take('clue', wordiest);
  // A column of words that is left over may be the answers, and one of the same name may hold more of them.
  const {role, rank} = profiles[answer]?.heading ?? {};
  const hasRival =
    role === 'answer'
      ? profiles.filter(({heading}) => heading?.role === role && heading.rank === rank).length > 1
      : free.some(isOpen) ||
        profiles.slice(0, answer).some(({isText, heading}) => isText && heading?.role === 'clue');
  if (answerColumn === undefined && profiles.length > 1 && rows.length > 0 && (!sure || hasRival))
    log.guess(say.guess.answerColumn(answer + 1));
  return {answer, pos, clue, subject};
}
