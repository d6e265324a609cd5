import {count} from './grammar.ts';

const words = (amount: number): string => count(amount, {one: '# word', other: '# words'});

const when = (days: number): string => ['today', 'tomorrow'][days] ?? `in ${days} days`;

export const practice = {
  row: (due: number): string => (due > 0 ? `Practice (${due} due)` : 'Practice'),
  rowNote: 'Learn words: each comes back just before you would forget it',
  about: 'Learn a few words a day. Each comes back when it is due.',
  due: (amount: number): string => count(amount, {one: '# word is due.', other: '# words are due.'}),
  comeBack: (days: number, amount: number): string => `Come back ${when(days)} for ${words(amount)}.`,
  standing: (list: string, met: number, size: number, known: number): string =>
    `${list}: you have met ${met} of ${words(size)}, and know ${known}.`,
  start: 'Start',
  reverse: 'The other way round',
  chooseWords: 'Choose words to learn...',
  /** Beside a row that begins a sitting. */
  holds: (due: number, fresh: number): string =>
    [due > 0 && `${due} due`, fresh > 0 && `${fresh} new`].filter(Boolean).join(', '),
  early: (amount: number): string => `${amount} ahead of time`,
  noReverse: 'These words have no clues that could be answers, so they cannot be asked the other way round.',
  reversed: (list: string): string => `${list}, reversed`,

  /** It opens the header, where a small window has room for 22 characters. */
  place: (word: number, total: number): string => `Practice ${word} of ${total}`,
  invitation: {
    due: 'Remember it? Type the whole word. If not, try a letter.',
    fresh: 'A new word! Type it if you know it, or try a letter.',
  },
  verdicts: {
    easy: 'From memory!',
    good: 'You worked it out.',
    hard: 'Not quite there yet.',
    lost: 'Take a good look.',
  },
  backIn: (days: number): string => `It comes back ${when(days)}.`,

  score: (good: number, total: number): string => `${good} of ${words(total)} went well.`,
  columns: {word: 'Word', clue: 'Clue', grade: 'How', due: 'Comes back'},
  grades: {easy: 'from memory', good: 'worked out', hard: 'shaky', lost: 'lost'},
  when,
  retry: 'Go over the hard ones',
  more: 'More',
};
