import {lettersOf, playableLanguage} from '../../engine/alphabet.ts';
import type {Entry} from '../../engine/entry.ts';
import {type Letters, latinAlphabet} from '../../engine/letters.ts';
import type {ModeContext} from '../../play/context.ts';
import {checksumOf} from '../../progress/kept.ts';
import {labelsOf, sourceOf} from '../../progress/lists.ts';
import type {RoundRecord} from '../../progress/records.ts';
import {type Card, cardKeyOf, listedAnswer} from '../../progress/schedule.ts';
import {turnedRound} from '../../words/answer.ts';
import {everydayParts} from '../../words/everyday.ts';
import type {Subject} from '../../words/subject.ts';
import {printable} from '../../words/text.ts';

/** A subject's id, and the game's language when its words were dealt. */
export type Source = {readonly id: string; readonly language: string};

/** A word as it is asked. `list` is the name that is shown. */
export type Word = {
  readonly key: string;
  readonly entry: Entry;
  readonly letters: Letters;
  readonly source: Source;
  readonly list: string;
  readonly isNew?: boolean;
};

export const originOf = (record: RoundRecord): Source => ({
  id: sourceOf(record),
  language: record.language ?? 'en',
});

export const sourceIn = ({content}: ModeContext, {id}: Subject): Source => ({id, language: content.language});

export function subjectOf({content}: ModeContext, {id, language}: Source): Subject | undefined {
  const offered = content.subjects.find((each) => each.id === id);
  const isAtHand = offered?.kind === 'own' || (offered?.kind === 'shipped' && language === content.language);
  return isAtHand ? offered : content.shippedSubject(language, id);
}

const unplayed = {
  subject: '',
  difficulty: '',
  lives: 0,
  hints: '',
  answer: '',
  pos: null,
  clue: '',
  won: false,
};

const dealt = [false, true].map(() => new WeakMap<Subject, ReadonlyMap<string, Word>>());

/** A subject's words by their cards' keys. A player's list keeps its order; ours are sorted, so they are mixed. */
export function wordsIn(context: ModeContext, source: Source, reverse: boolean): ReadonlyMap<string, Word> {
  const subject = subjectOf(context, source);
  if (!subject) return new Map();
  const before = dealt[Number(reverse)]?.get(subject);
  if (before) return before;
  const pool = reverse ? subject.pool('all').flatMap(turnedRound) : subject.pool('all');
  const {id, language} = source;
  const ofClues = everydayParts(id)?.from ?? (subject.kind === 'own' ? undefined : language);
  const answers = pool.map(({answer}) => answer);
  const letters = reverse ? lettersOf(answers, ofClues) : subject.letters();
  // A key ends in its word, and the rest is the same throughout a subject.
  const blank = {...unplayed, moves: [], subjectId: id, language, letters: letters.language, reverse};
  const stem = cardKeyOf(blank, context.progress.lists);
  const words = pool.map((entry) => {
    const key = stem + (reverse ? entry.clue : entry.answer)?.toLowerCase();
    const rank = subject.kind === 'own' ? 0 : checksumOf(key);
    return {rank, word: {key, entry, letters, source, list: subject.name}};
  });
  const byKey = new Map(words.sort((a, b) => a.rank - b.rank).map(({word}) => [word.key, word]));
  dealt[Number(reverse)]?.set(subject, byKey);
  return byKey;
}

/** On the pad that it had, and with the clue that its list has now. A word outlives a list that is not at hand. */
export function wordOn(context: ModeContext, {key, record}: Card): Word {
  const {answer, pos, clue, alphabet, letters, reverse} = record;
  const source = originOf(record);
  const wanted = listedAnswer(record).toLowerCase();
  const listed = subjectOf(context, source)
    ?.pool('all')
    .find((each) => each.answer.toLowerCase() === wanted);
  const shown = (text: string | null): string | null => printable(text ?? '') || null;
  const saved = {answer, pos: shown(pos), clue: shown(clue), subject: null};
  const entry = (listed && reverse ? turnedRound(listed)[0] : listed) ?? saved;
  const language = letters ? playableLanguage(letters) : undefined;
  const pad = lettersOf([alphabet ?? latinAlphabet, entry.answer], language);
  const [list = ''] = labelsOf([record], context.progress.lists, context.content.say, sourceOf).values();
  return {key, entry, letters: pad, source, list};
}
