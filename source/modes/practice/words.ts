import {lettersOf, playableLanguage} from '../../engine/alphabet.ts';
import type {Entry} from '../../engine/entry.ts';
import {type Letters, latinAlphabet} from '../../engine/letters.ts';
import type {ModeContext} from '../../play/context.ts';
import {checksumOf} from '../../progress/kept.ts';
import {labelsOf, sourceOf} from '../../progress/lists.ts';
import type {RoundRecord} from '../../progress/records.ts';
import {type Card, cardKeyOf, listedAnswer} from '../../progress/schedule.ts';
import {checkAnswer} from '../../words/answer.ts';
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

/** Nothing if the clue could not be an answer, or has had the answer blanked out of it. */
function turnedRound(entry: Entry): Entry[] {
  const checked = checkAnswer(entry.clue?.includes('___') ? '' : (entry.clue ?? ''));
  return 'answer' in checked ? [{...entry, answer: checked.answer, clue: entry.answer}] : [];
}

function padOfClues(subject: Subject, source: Source, turned: readonly Entry[]): Letters {
  const clues = turned.map(({answer}) => answer);
  const language = subject.kind === 'own' ? undefined : source.language;
  return lettersOf(clues, everydayParts(source.id)?.from ?? language);
}

const unplayed = {subject: '', difficulty: '', lives: 0, hints: '', moves: [], won: false};

const dealt = [false, true].map(() => new WeakMap<Subject, ReadonlyMap<string, Word>>());

/** A subject's words by their cards' keys. A player's list keeps its order; ours are sorted, so they are mixed. */
export function wordsIn(context: ModeContext, source: Source, reverse: boolean): ReadonlyMap<string, Word> {
  const subject = subjectOf(context, source);
  if (!subject) return new Map();
  const before = dealt[Number(reverse)]?.get(subject);
  if (before) return before;
  const pool = reverse ? subject.pool('all').flatMap(turnedRound) : subject.pool('all');
  const pad = reverse ? padOfClues(subject, source, pool) : undefined;
  const words = pool.map((entry): Word => {
    const letters = pad ?? subject.letters(entry);
    const record = {
      ...entry,
      ...unplayed,
      subjectId: source.id,
      language: source.language,
      letters: letters.language,
      reverse,
    };
    return {key: cardKeyOf(record, context.progress.lists), entry, letters, source, list: subject.name};
  });
  if (subject.kind === 'shipped') words.sort((a, b) => checksumOf(a.key) - checksumOf(b.key));
  const byKey = new Map(words.map((word) => [word.key, word]));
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
  const saved = {
    answer,
    pos: printable(pos ?? '') || null,
    clue: printable(clue ?? '') || null,
    subject: null,
  };
  const entry = (listed && reverse ? turnedRound(listed)[0] : listed) ?? saved;
  const pad = lettersOf(
    [alphabet ?? latinAlphabet, entry.answer],
    letters ? playableLanguage(letters) : undefined,
  );
  const [list = ''] = labelsOf([record], context.progress.lists, context.content.say, sourceOf).values();
  return {key, entry, letters: pad, source, list};
}
