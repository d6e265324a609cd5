import {count} from './grammar.ts';

export const learn = {
  /** The language that other languages are named in. */
  tag: 'en',
  row: 'Another language...',
  rowNote: 'Everyday words in the language that you are learning',
  chooseLanguage: 'Which language are you learning?',
  chooseClues: 'Which language for the clues?',
  everything: 'All words',
  /** By their ids in words/everyday. */
  subjects: {
    animals: 'Animals',
    food: 'Food',
    people: 'People and clothes',
    outdoors: 'Outdoors',
    home: 'Home and school',
    play: 'Games and music',
  } as Readonly<Record<string, string>>,
  size: (words: number): string => count(words, {one: '# word', other: '# words'}),
  clues: 'Clues in...',
  cluesNote: 'Choose the language that you know best',
  pair: (learnt: string, clues: string): string => `${learnt} from ${clues}`,
  within: (pair: string, subject: string): string => `${pair}: ${subject}`,
  unknown: (typed: string, tags: readonly string[]): string =>
    `There are no everyday words in "${typed}". Choose from: ${tags.join(', ')}.`,
  fromItself: (name: string): string =>
    `The words and the clues would both be in ${name}. Give the clues another language with --from.`,
};
