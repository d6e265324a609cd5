import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const learn: Messages['learn'] = {
  tag: 'fr',
  row: 'Une autre langue...',
  rowNote: 'Des mots de tous les jours dans la langue que tu apprends',
  chooseLanguage: 'Quelle langue apprends-tu ?',
  chooseClues: 'Quelle langue pour les indices ?',
  everything: 'Tous les mots',
  subjects: {
    animals: 'Animaux',
    food: 'À table',
    people: 'Gens et vêtements',
    outdoors: 'Dehors',
    home: 'Maison et école',
    play: 'Jeux et musique',
  },
  size: (words) => count(words, {one: '# mot', other: '# mots'}),
  clues: 'Indices en...',
  cluesNote: 'Choisis la langue que tu connais le mieux',
  pair: (learnt, clues) => `${learnt} (indices en ${clues})`,
  within: (pair, subject) => `${pair} : ${subject}`,
  unknown: (typed, tags) =>
    `Il n'y a pas de mots de tous les jours en « ${typed} ». Choisis parmi : ${tags.join(', ')}.`,
  fromItself: (name) =>
    `Les mots et les indices seraient tous en ${name}. Choisis une autre langue pour les indices avec --from.`,
};
