import {existsSync} from 'node:fs';
import {seededRandom} from '../../source/engine/random.ts';
import {readShipped, type ShippedEntry} from '../../source/words/shipped.ts';
import {entriesOf, pathOf, readFile} from './lists.ts';

const seed = 1;

function shuffledAnswers(entries: readonly ShippedEntry[]): string[] {
  const fit = entries.filter(({answer, familiarity}) => familiarity <= 2 && /^\p{L}{5,}$/u.test(answer));
  const random = seededRandom(seed);
  return [...new Map(fit.map(({answer}) => [answer.toLowerCase(), answer])).values()]
    .map((answer) => ({answer, place: random()}))
    .sort((a, b) => a.place - b.place)
    .map(({answer}) => answer);
}

/**
 * The lines of a daily.tsv. The words are drawn only for a language that has no calendar yet, as drawing them again
 * would change the word of every date. After that, only their clues and labels follow the subjects.
 */
export function deriveCalendar(language: string): string[] {
  const entries = entriesOf(language);
  const answers = existsSync(pathOf(language, 'daily.tsv'))
    ? readShipped(readFile(language, 'daily.tsv')).map(({answer}) => answer)
    : shuffledAnswers(entries);
  const rows = answers.map((answer) => {
    const entry = entries.find((candidate) => candidate.answer === answer);
    if (!entry) throw new Error(`"${answer}" is in words/${language}/daily.tsv, so a subject must keep it.`);
    return [answer, entry.pos, entry.clue, entry.familiarity].join('\t');
  });
  return ['answer\tpos\tclue\tfamiliarity', ...rows];
}
