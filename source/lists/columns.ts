import {maxAnswerLength} from '../words/answer.ts';
import {count, fold} from '../words/text.ts';
import {ListError} from './error.ts';
import {share, wordCount} from './rows.ts';
import {type Heading, headingOf, isClueLike, isPartOfSpeech, type Role} from './vocabulary.ts';
import {quote} from './wording.ts';

/** Which column holds what, from 0. */
export type Columns = {answer: number; pos?: number; clue?: number; subject?: number};
export type Table = {
  readonly rows: ReadonlyArray<readonly string[]>;
  readonly header?: readonly string[];
  /** Columns that the file has set aside for other things. */
  readonly reserved: readonly number[];
  /** The layout itself puts the word first, so that only strong signs can say otherwise. */
  readonly wordFirst: boolean;
};
type Profile = {
  readonly index: number;
  readonly heading?: Heading;
  readonly example: string;
  readonly isText: boolean;
  readonly isPos: boolean;
  readonly isClue: boolean;
  readonly words: number;
  /** Different values as a part of all values: low for a subject. */
  readonly variety: number;
};

const dateOrId: RegExp = /^(?:[#\p{L}]{0,2}[-.]?\d+|\d{4}-\d\d-\d\d.*|true|false|https?:.*)$/iu;

function profilesOf({rows, header}: Table): Profile[] {
  const width = Math.max(header?.length ?? 0, ...rows.map((cells) => cells.length));
  const unique = [...new Map(rows.map((cells) => [cells.join('\t').toLowerCase(), cells])).values()];
  return Array.from({length: width}, (_, index) => {
    const values = unique.map((cells) => cells[index]?.trim() ?? '').filter((value) => value !== '');
    return {
      index,
      heading: headingOf(header?.[index] ?? ''),
      example: values[0] ?? '',
      isText: share(values, (value) => /\p{L}/u.test(value) && !dateOrId.test(value)) > 0.3,
      isPos: share(values, isPartOfSpeech) > 0.6,
      isClue: share(values, (value) => isClueLike(value) || value.length > maxAnswerLength) >= 0.5,
      words: values.reduce((sum, value) => sum + wordCount(value), 0) / values.length,
      variety: new Set(values.map(fold)).size / values.length,
    };
  });
}

function ambiguous(first: Profile, second: Profile): ListError {
  const option = ({index, example}: Profile): string => `column ${index + 1} (${quote(example, 16)})`;
  return new ListError(
    `could have its answers in ${option(first)} or ${option(second)}.\n` +
      'Add a first row with "Word" over the answers, or use --answer-column N.',
  );
}

const isSubject = ({variety, words, isClue}: Profile): boolean => variety < 0.7 && words <= 3.5 && !isClue;

/** The first column of words, unless it plainly holds subjects or clues. */
function guessAnswer(candidates: readonly Profile[], wordFirst: boolean): Profile | undefined {
  const [first, ...others] = candidates;
  const second = others.find((profile) => !profile.isClue && profile.variety > 0.8);
  if (first === undefined || second === undefined) return first;
  // "to eat" and "a piece of cake" start as clues do, so length has to bear that out.
  const describes = first.isClue && first.words >= (wordFirst ? 5 : 2.5) && first.words >= second.words * 2;
  if (first.variety <= 0.5 || describes) return second;
  if (wordFirst) return first;
  if (first.variety < 0.7 && others.length > 1) return second;
  if (first.variety <= 0.8 && second.words < 4) throw ambiguous(first, second);
  if (first.words >= 2.5 && second.words <= 1.25) throw ambiguous(first, second);
  return first;
}

/** Gives each column its role: by the user's choice, else by its header, else by what it holds. */
export function findColumns(table: Table, answerColumn?: number): Columns {
  const all = profilesOf(table);
  if (answerColumn !== undefined && answerColumn > all.length && table.rows.length > 0) {
    throw new ListError(
      `has ${count(all.length, 'column')}, so --answer-column ${answerColumn} is out of range. Choose a lower number.`,
    );
  }
  const twins = all.filter(({heading, isText}) => isText && heading?.role === 'answer' && heading.rank === 0);
  if (answerColumn === undefined && twins.length > 1) {
    throw new ListError(
      `has ${twins.length} columns headed "Word".\nMove the lists one below the other, or use --answer-column N.`,
    );
  }
  let free = all.filter(({index}) => !table.reserved.includes(index));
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

  const chosen = answerColumn === undefined ? named('answer') : all[answerColumn - 1];
  // In a grammar lesson, "noun" and "verb" are themselves the answers.
  const others = unnamed().filter(({isPos}) => !isPos);
  const candidates = table.wordFirst || others.every(({isClue}) => isClue) ? unnamed() : others;
  const answer = take(chosen ?? guessAnswer(candidates, table.wordFirst || !!table.header) ?? free[0]) ?? 0;
  const pos = take(named('pos') ?? unnamed().find(({isPos}) => isPos));
  const namedClue = take(named('clue'));
  const mayBeSubject = (profile: Profile): boolean =>
    isSubject(profile) &&
    (!(table.header || table.wordFirst) || profile.heading?.role === 'vague' || profile.index < answer);
  const subject = take(named('subject') ?? unnamed().find(mayBeSubject));
  const longest = unnamed()
    .filter((profile) => !isSubject(profile))
    .sort((a, b) => Math.min(b.words, 3) - Math.min(a.words, 3))[0];
  // With nothing else beside the word, a year or a sum is its clue.
  const only = table.wordFirst ? free.find(({index, heading}) => index > answer && !heading) : undefined;
  return {answer, pos, clue: namedClue ?? take(longest ?? only), subject};
}
