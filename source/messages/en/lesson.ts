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
  /** `won` counts only words that were won without hints. */
  score: (won: number, words: number, hinted: number): string =>
    `Won ${won} of ${count(words, {one: '# word', other: '# words'})}${hinted > 0 ? `, and ${hinted} more with hints` : ''}.`,
  atFirstTry: (won: number): string =>
    `Only the first try at a word is marked. Won at the first try: ${won}.`,
  winner: (team: string): string => `The winner: ${team}!`,
  tie: (teams: readonly string[]): string => `A tie between ${all(teams)}!`,
  /** The summary's table. A grade is said of one word; misses are wrong guesses. */
  columns: {word: 'Word', result: 'Result', misses: 'Misses', hints: 'Hints'},
  grades: {won: 'won', hinted: 'with hints', lost: 'lost'},
  /** At most 34 characters. The second is for when some were won with hints. */
  retry: 'Try the lost words again',
  retryMissed: 'Try lost and hinted words again',
  /** Stands over the code, and is sent with it. */
  handIn: (name: string, list: string): string => `Hand-in code for ${name}, ${list}:`,
  askPupil: 'Type your name, as your teacher knows it.',
  played: (name: string, played: number, words: number): string =>
    `${name} has played ${played} of ${count(words, {one: '# word', other: '# words'})}.`,
  namesake: (name: string): string => `Another ${name}? Choose Next player, and add your last name.`,
  /** Another pupil takes the same words. */
  nextPlayer: 'Next player',
  playAgain: 'Play again',
};
