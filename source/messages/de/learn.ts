import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const learn: Messages['learn'] = {
  tag: 'de',
  row: 'Andere Sprache...',
  rowNote: 'Alltagswörter in der Sprache, die du lernst',
  chooseLanguage: 'Welche Sprache lernst du?',
  chooseClues: 'Welche Sprache für die Hinweise?',
  everything: 'Alle Wörter',
  subjects: {
    animals: 'Tiere',
    food: 'Essen',
    people: 'Menschen und Kleidung',
    outdoors: 'Draußen',
    home: 'Zuhause und Schule',
    play: 'Spiel und Musik',
  },
  size: (words) => count(words, {one: '# Wort', other: '# Wörter'}),
  clues: 'Hinweise auf...',
  cluesNote: 'Wähle die Sprache, die du am besten kannst',
  pair: (learnt, clues) => `${learnt} (Hinweise auf ${clues})`,
  within: (pair, subject) => `${pair}: ${subject}`,
  unknown: (typed, tags) =>
    `Für „${typed}“ gibt es keine Alltagswörter. Zur Wahl stehen: ${tags.join(', ')}.`,
  fromItself: (name) =>
    `Wörter und Hinweise wären beide auf ${name}. Wähle mit --from eine andere Sprache für die Hinweise.`,
};
