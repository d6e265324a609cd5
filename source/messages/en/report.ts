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
  /** Short headings. `won` counts words won at the first try; `wonLater`, words lost at first and won since. */
  playerColumns: {player: 'Player', won: 'Won', misses: 'Misses', wonLater: 'Won later', lost: 'Still lost'},
  /** `lostBy` counts the players who lost the word, and `who` names them. */
  wordColumns: {word: 'Most lost', lostBy: 'Lost by', who: 'Who'},
  outOf: (part: number, whole: number): string => `${part} of ${whole}`,
  /** Ends a row of names or words that was cut short. */
  more: (others: number): string => `and ${others} more`,
  noneLost: 'No word was lost.',
  key: '"Won", "Misses" and "Lost by" count each player\'s first try at a word.',
};
