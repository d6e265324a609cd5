import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const learn: Messages['learn'] = {
  tag: 'es',
  row: 'Otro idioma...',
  rowNote: 'Palabras de cada día en el idioma que estás aprendiendo',
  chooseLanguage: '¿Qué idioma estás aprendiendo?',
  chooseClues: '¿En qué idioma quieres las pistas?',
  everything: 'Todas las palabras',
  subjects: {
    animals: 'Animales',
    food: 'Comida',
    people: 'Personas y ropa',
    outdoors: 'Al aire libre',
    home: 'Casa y escuela',
    play: 'Juegos y música',
  },
  size: (words) => count(words, {one: '# palabra', other: '# palabras'}),
  clues: 'Pistas en...',
  cluesNote: 'Elige el idioma que mejor conoces',
  pair: (learnt, clues) => `${learnt} (pistas en ${clues})`,
  within: (pair, subject) => `${pair}: ${subject}`,
  unknown: (typed, tags) => `No hay palabras de cada día en «${typed}». Elige entre: ${tags.join(', ')}.`,
  fromItself: (name) =>
    `Las palabras y las pistas estarían en ${name}. Elige otro idioma para las pistas con --from.`,
};
