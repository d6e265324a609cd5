import {groupBy} from '../engine/collections.ts';
import type {Messages} from '../messages/messages.ts';
import {printable} from '../words/text.ts';
import {labelsOf, sourceOf} from './lists.ts';
import type {Progress} from './progress.ts';
import {type Card, dayNumber, isShaky, scheduleOf} from './schedule.ts';

/** Each word counts in one of the three. */
export type WordCounts = {due: number; learning: number; known: number};

export type WeakWord = {readonly answer: string; readonly clue: string; readonly losses: number};

/** Last won well, and expected to be remembered for a week or more. */
export const isKnown = ({grade, stability}: Card): boolean => !isShaky(grade) && stability >= 7;

export function countsOf(cards: Iterable<Card>, today: string): WordCounts {
  const counts = {due: 0, learning: 0, known: 0};
  const day = dayNumber(today);
  for (const card of cards) counts[card.due <= day ? 'due' : isKnown(card) ? 'known' : 'learning'] += 1;
  return counts;
}

export const wordCounts = (progress: Progress, today: string): WordCounts =>
  countsOf(scheduleOf(progress, today).cards.values(), today);

/** One for each list or subject, and for each way round. The largest come first. */
export function wordTallies(
  progress: Progress,
  today: string,
  say: Messages,
): Array<WordCounts & {name: string}> {
  const cards = [...scheduleOf(progress, today).cards.values()];
  const records = cards.map(({record}) => record);
  const labels = labelsOf(records, progress.lists, say, sourceOf);
  const groups = groupBy(cards, ({record}) => {
    const label = labels.get(sourceOf(record)) ?? '';
    return record.reverse ? say.practice.reversed(label) : label;
  });
  return [...groups]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name, group]) => ({name, ...countsOf(group, today)}));
}

/** The words that will be forgotten soonest. */
export function weakestWords(progress: Progress, today: string, count: number): WeakWord[] {
  return [...scheduleOf(progress, today).cards.values()]
    .filter((card) => !isKnown(card))
    .sort((a, b) => a.stability - b.stability)
    .slice(0, count)
    .map(({record: {answer, clue}, losses}) => ({answer, clue: printable(clue ?? ''), losses}));
}
