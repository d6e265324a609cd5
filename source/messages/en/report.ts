import {count} from './grammar.ts';

/** `word-kraken report`, which a teacher reads. */
export const report = {
  empty: 'There is nothing to report: no round has been finished yet.',
  emptyFor: (player: string): string => `There is nothing to report: ${player} has not finished a round.`,
  /** Stands for whoever played without giving a name. */
  unnamed: '(no name)',
  /** `day` is a date, such as 2026-03-31. */
  list: (name: string, players: number, day: string): string =>
    `${name}: ${count(players, {one: '# player', other: '# players'})}, last played ${day}`,
  /** Short headings, for the players and then for the words. `won` counts words won at the first try, without hints. */
  columns: {
    player: 'Player',
    won: 'Won',
    hinted: 'With hints',
    misses: 'Misses',
    hints: 'Hints',
    wonLater: 'Won later',
    lost: 'Still lost',
    word: 'Hardest',
    lostBy: 'Lost by',
    who: 'Who',
  },
  unfinished: (name: string, words: number): string =>
    `Unfinished: ${name} has ${count(words, {one: '# word', other: '# words'})} still to play.`,
  noList: (name: string): string => `The report has no list called "${name}".`,
  noneMatch: 'There is nothing to report for that choice.',
  outOf: (part: number, whole: number): string => `${part} of ${whole}`,
  /** Ends a row of names or words that was cut short. */
  more: (others: number): string => `and ${others} more`,
  noneLost: 'No word was lost, or needed a hint.',
  key: 'Only the first try at a word is marked. A word won with hints is not among "Won".',
};
