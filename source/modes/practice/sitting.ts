import type {ModeContext} from '../../play/context.ts';
import {sourceOf} from '../../progress/lists.ts';
import {type Card, dayNumber, type Grade, scheduleOf} from '../../progress/schedule.ts';
import {originOf, type Source, type Word, wordOn, wordsIn} from './words.ts';

const most = {words: 20, fresh: 10} as const;

/** Without a source, it is every word in Practice, and new ones come from the list being learnt. */
export type Scope = {readonly source?: Source; readonly reverse: boolean};

/** A stored format, as the state of a kept round. There is a grade for each word that is finished. */
export type Sitting = Scope & {readonly words: readonly Word[]; readonly grades: readonly Grade[]};

/** What a sitting would hold now. Only one with nothing due or new has words that are `early`. */
export type Plan = {
  readonly scope: Scope;
  readonly cards: readonly Card[];
  readonly due: readonly Card[];
  readonly fresh: readonly Word[];
  readonly early: readonly Card[];
  readonly listed: ReadonlyMap<string, Word>;
};

export function planOf(context: ModeContext, {source, reverse}: Scope): Plan {
  const {progress, today} = context;
  const schedule = scheduleOf(progress, today);
  const learning = source ?? (schedule.learning && originOf(schedule.learning));
  const listed = learning ? wordsIn(context, learning, reverse) : new Map<string, Word>();
  const isInScope = ({key, record}: Card): boolean =>
    Boolean(record.reverse) === reverse && (!source || listed.has(key) || sourceOf(record) === source.id);
  const cards = [...schedule.cards.values()].filter(isInScope);
  const day = dayNumber(today);
  // What was lost yesterday must not wait behind a long backlog.
  const due = cards
    .filter((card) => card.due <= day)
    .sort((a, b) => b.due - a.due)
    .slice(0, most.words);
  const unseen = [...listed.values()].filter(({key}) => !schedule.cards.has(key));
  const wasMet = ({entry}: Word): boolean =>
    progress.lastPlayed.has((reverse ? (entry.clue ?? '') : entry.answer).toLowerCase());
  // A word that has been won elsewhere can wait, but it is the best one to turn round.
  const fresh = [reverse, !reverse]
    .flatMap((isMet) => unseen.filter((word) => wasMet(word) === isMet))
    .slice(0, Math.min(most.fresh, most.words - due.length));
  const early =
    due.length + fresh.length > 0 ? [] : cards.toSorted((a, b) => a.due - b.due).slice(0, most.fresh);
  return {scope: {source, reverse}, cards, due, fresh, early, listed};
}

export function newSitting(context: ModeContext, {source, reverse}: Scope): Sitting {
  const {due, fresh, early, listed} = planOf(context, {source, reverse});
  const again = [...due, ...early].map((card) => (source && listed.get(card.key)) ?? wordOn(context, card));
  return {source, reverse, words: [...again, ...fresh.map((word) => ({...word, isNew: true}))], grades: []};
}
