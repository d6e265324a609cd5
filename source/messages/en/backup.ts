import {count} from './grammar.ts';

export const backup = {
  save: {
    label: 'Save all data',
    note: 'One file with all rounds, lists and settings, to keep or to take elsewhere.',
  },
  load: {label: 'Load saved data', note: 'Adds what is in such a file. Nothing is counted twice.'},
  notOurs: 'That file was not made by "Save all data", or it is damaged.',
  newer: 'That file comes from a newer Word Kraken. Update the game to load it.',
  failed: (cause: string): string => `The data cannot be copied: ${cause}.`,
  loaded: (rounds: number, lists: number): string =>
    `Added: ${count(rounds, {one: '# round', other: '# rounds'})} and ${count(lists, {one: '# list', other: '# lists'})}.`,
};
