import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

const words = (amount: number): string => count(amount, {one: '# palabra', other: '# palabras'});

const newOnes = (amount: number): string => count(amount, {one: '# nueva', other: '# nuevas'});

const when = (days: number): string => ['hoy', 'mañana'][days] ?? `en ${days} días`;

export const practice: Messages['practice'] = {
  row: (due) => (due > 0 ? `Práctica (${due} para hoy)` : 'Práctica'),
  rowNote: 'Aprende palabras: cada una vuelve justo antes de que la olvides',
  about: 'Aprende unas palabras al día. Cada una vuelve cuando le toca.',
  due: (amount) => `Hay ${words(amount)} para hoy.`,
  comeBack: (days, amount) => `Vuelve ${when(days)} para repasar ${words(amount)}.`,
  standing: (list, met, size, known) => `${list}: has visto ${met} de ${words(size)} y te sabes ${known}.`,
  start: 'Empezar',
  reverse: 'Al revés',
  chooseWords: 'Elegir qué aprender...',
  holds: (due, fresh) =>
    [due > 0 && `${due} de repaso`, fresh > 0 && newOnes(fresh)].filter(Boolean).join(', '),
  early: (amount) => `${amount} por adelantado`,
  noReverse:
    'Estas palabras no tienen pistas que sirvan de respuesta, así que no se pueden preguntar al revés.',
  reversed: (list) => `${list}, al revés`,

  place: (word, total) => `Práctica ${word}/${total}`,
  invitation: {
    due: '¿La recuerdas? Escríbela entera. Si no, prueba una letra.',
    fresh: '¡Palabra nueva! Escríbela si la sabes, o prueba una letra.',
  },
  verdicts: {
    easy: '¡De memoria!',
    good: 'La has sacado.',
    hard: 'Aún te cuesta.',
    lost: 'Fíjate bien en ella.',
  },
  backIn: (days) => `Vuelve ${when(days)}.`,

  score: (good, total) => `Bien: ${good} de ${words(total)}.`,
  columns: {word: 'Palabra', clue: 'Pista', grade: 'Cómo', due: 'Vuelve'},
  grades: {easy: 'de memoria', good: 'deducida', hard: 'con apuros', lost: 'perdida'},
  when,
  retry: 'Repasar las difíciles',
  more: 'Más',
};
