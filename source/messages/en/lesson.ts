import {all, count} from './grammar.ts';

export const lesson = {
  name: 'Lesson',
  /** It opens the header, where a small window has room for 22 characters. */
  place: (word: number, words: number): string => `Word ${word} of ${words}`,
  noSly: 'A lesson plays each word of its list, so it cannot be sly.',

  howMany: 'How many words?',
  someWords: (words: number): string => count(words, {one: '# word', other: '# words'}),
  allWords: (words: number): string => `All ${words}`,

  /** The last row of the "Who plays?" menu. */
  teamsRow: 'Teams...',
  teamsTitle: 'Which teams?',
  /** Four short names, of which the first two, three or four are offered. */
  teamNames: ['Owls', 'Foxes', 'Bears', 'Seals'] as readonly string[],
  otherNames: 'Other names...',
  askTeams: 'Type two to four team names, with commas between them.',
  teamsLabel: 'Teams:',
  badTeams: 'Give two to four different names.',
  teamRules: (bonus: number): string =>
    `A point for each letter found, and ${bonus} more for finishing the word. A miss passes the turn.`,
  bonus: (team: string, points: number): string =>
    `${count(points, {one: '# bonus point', other: '# bonus points'})} to ${team} for finishing the word.`,

  unfinished: 'This lesson is not finished.',
  startAgain: 'Start again',
  wordsGone: "This lesson's words are no longer kept, so it cannot go on.",

  /** The title of the page that ends a lesson, and the choice that leads to it. */
  summary: 'Summary',
  score: (won: number, words: number): string =>
    `Won ${won} of ${count(words, {one: '# word', other: '# words'})}.`,
  winner: (team: string): string => `The winner: ${team}!`,
  tie: (teams: readonly string[]): string => `A tie between ${all(teams)}!`,
  /** The summary's table. `won` and `lost` are said of one word; misses are wrong guesses. */
  columns: {word: 'Word', result: 'Result', misses: 'Misses'},
  won: 'won',
  lost: 'lost',
  /** At most 34 characters. */
  retry: 'Try the lost words again',
  /** Another pupil takes the same words. */
  nextPlayer: 'Next player',
  playAgain: 'Play again',
};
