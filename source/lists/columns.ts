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
  /** Different values as a part of all values: low for a subject. */
  readonly variety: number;
  readonly words: number;
};

const notText: RegExp =
  /^(?:[#\p{L}]{0,2}[-.]?\d+|\d{4}-\d\d-\d\d.*|true|false|https?:.*|\/.*\/|\S+\.(?:png|jpe?g|gif|svg|mp3))$/iu;

function profilesOf(rows: readonly Cells[], names: Cells | undefined): Profile[] {
  const width = Math.max(names?.length ?? 0, ...rows.map((cells) => cells.length));
  const unique = [...new Map(rows.map((cells) => [cells.join('\t').toLowerCase(), cells])).values()];
  return Array.from({length: width}, (_, index) => {
    const values = unique.map((cells) => cells[index]?.trim() ?? '').filter((value) => value !== '');
    const isText = share(values, (value) => /\p{L}/u.test(value) && !notText.test(value)) > 0.3;
    return {
      index,
      heading: headingOf(names?.[index] ?? ''),
      isText,
      isPlayable:
        isText &&
        values.length * 2 > unique.length &&
        !nearlyAll(values, (value) => 'reason' in checkAnswer(value)),
      isPos: most(values, isPartOfSpeech),
      isClue: !most(values, (value) => !isClueLike(value) && value.length <= maxAnswerLength),
      variety: new Set(values.map(fold)).size / values.length,
      words: values.reduce((sum, value) => sum + wordCount(value), 0) / values.length,
    };
  });
}

const repeats = ({variety}: Profile): boolean => variety < 0.7;
const isSubject = (profile: Profile): boolean => repeats(profile) && profile.words <= 3.5 && !profile.isClue;

/** The first column of words, unless it plainly holds subjects or clues. */
function plainAnswer(candidates: readonly Profile[], wordFirst: boolean): Profile | undefined {
  const [first, ...others] = candidates;
  const second = others.find((other) => !other.isClue && !repeats(other));
  if (first === undefined || second === undefined) return first;
  // "to eat" and "a piece of cake" start as clues do, so length has to bear that out.
  const describes = first.isClue && first.words >= (wordFirst ? 5 : 2.5) && first.words >= second.words * 2;
  return describes || first.variety <= 0.5 || (repeats(first) && !wordFirst && second.words < 4)
    ? second
    : first;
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
): Columns[] {
  let free = profilesOf(rows, names);
  const take = (profile: Profile | undefined): number | undefined => {
    free = free.filter((other) => other !== profile);
    return profile?.index;
  };
  const named = (role: Role): Profile | undefined =>
    free
      .filter(({heading}) => heading?.role === role)
      .sort(
        (a, b) => Number(b.isText) - Number(a.isText) || (a.heading?.rank ?? 0) - (b.heading?.rank ?? 0),
      )[0];
  const unnamed = (): Profile[] =>
    free.filter(
      ({heading, isText}) => isText && ['vague', 'language', 'answer'].includes(heading?.role ?? 'vague'),
    );

  const chooseAnswer = (): Profile | undefined => {
    const byName = named('answer');
    if (byName?.heading && !isWeakName(byName.heading)) return byName;
    // In a grammar lesson, "noun" and "verb" are themselves the answers.
    const others = unnamed().filter(({isPos}) => !isPos);
    const inOrder = wordFirst || others.every(({isClue}) => isClue) ? unnamed() : others;
    const back = free.filter(({index}) => /^back$/i.test(names?.[index] ?? ''));
    const candidates = byName ? [byName, ...inOrder.filter((other) => other !== byName), ...back] : inOrder;
    const playable = candidates.filter(({isPlayable}) => isPlayable);
    const chosen = plainAnswer(playable, wordFirst || names !== undefined) ?? candidates[0] ?? free[0];
    if (chosen && candidates[0] && chosen !== candidates[0])
      log.guess(say.guess.answerColumn(chosen.index + 1));
    return chosen;
  };

  const answer = answerColumn === undefined ? (chooseAnswer()?.index ?? 0) : answerColumn - 1;
  take(free[answer]);
  // A header may start again, as in "Word,Clue,Word,Clue" or "Word 1,Word 2".
  const keyOf = (index: number = -1): string => fold(names?.[index] ?? '').replace(/[\s\d]/g, '');
  const twins = free.filter(
    ({index}) =>
      answerColumn === undefined && index > answer && keyOf(answer) !== '' && keyOf(index) === keyOf(answer),
  );
  for (const twin of twins) take(twin);
  const pos = take(named('pos') ?? unnamed().find(({isPos}) => isPos));
  const namedClue = take(named('clue'));
  const mayBeSubject = (profile: Profile): boolean =>
    isSubject(profile) &&
    (!(names || wordFirst) || profile.heading?.role === 'vague' || profile.index < answer);
  const subject = take(named('subject') ?? unnamed().find(mayBeSubject));
  const [longest] = unnamed()
    .filter((profile) => !isSubject(profile))
    .sort((a, b) => Math.min(b.words, 3) - Math.min(a.words, 3));
  // With nothing else beside the word, a year or a sum is its clue.
  const next = wordFirst ? free.find(({index, heading}) => index > answer && !heading) : undefined;
  const clue = namedClue ?? take(longest ?? next);
  if (!names && answerColumn === undefined && unnamed().length > 0)
    log.guess(say.guess.answerColumn(answer + 1));
  return [answer, ...twins.map(({index}) => index)].map((place) => {
    const beside = (column: number | undefined): number | undefined =>
      column !== undefined && keyOf(column + place - answer) === keyOf(column)
        ? column + place - answer
        : column;
    return {answer: place, pos: beside(pos), clue: beside(clue), subject: beside(subject)};
  });
}
