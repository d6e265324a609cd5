import {seededRandom} from '../../source/engine/random.ts';
import {entriesOf} from './lists.ts';

const seed = 1;

/** The lines of the daily.tsv of a language that has none yet. Drawing one again would change every date's word. */
export function drawCalendar(language: string): string[] {
  const fit = entriesOf(language).filter(
    ({answer, familiarity}) => familiarity <= 2 && /^\p{L}{5,}$/u.test(answer),
  );
  const random = seededRandom(seed);
  const rows = [...new Map(fit.map((entry) => [entry.answer.toLowerCase(), entry])).values()]
    .map((entry) => ({entry, place: random()}))
    .sort((a, b) => a.place - b.place)
    .map(({entry: {answer, pos, clue, familiarity}}) => [answer, pos, clue, familiarity].join('\t'));
  return ['answer\tpos\tclue\tfamiliarity', ...rows];
}
