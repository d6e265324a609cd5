import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

const words = (amount: number): string => count(amount, {one: '# Wort', other: '# Wörter'});

const ofWords = (amount: number): string => count(amount, {one: 'von # Wort', other: 'von # Wörtern'});

const when = (days: number): string => ['heute', 'morgen'][days] ?? `in ${days} Tagen`;

export const practice: Messages['practice'] = {
  row: (due) => (due > 0 ? `Üben (${due} fällig)` : 'Üben'),
  rowNote: 'Lerne Wörter: Jedes kommt wieder, kurz bevor du es vergisst',
  about: 'Lerne jeden Tag ein paar Wörter. Jedes kommt wieder, wenn es fällig ist.',
  due: (amount) => count(amount, {one: '# Wort ist fällig.', other: '# Wörter sind fällig.'}),
  comeBack: (days, amount) => `Komm ${when(days)} für ${words(amount)} wieder.`,
  standing: (list, met, size, known) =>
    `${list}: Du hast ${met} ${ofWords(size)} gesehen und kannst ${known}.`,
  start: 'Los',
  reverse: 'Andersherum',
  chooseWords: 'Lernwörter wählen...',
  holds: (due, fresh) => [due > 0 && `${due} fällig`, fresh > 0 && `${fresh} neu`].filter(Boolean).join(', '),
  early: (amount) => `${amount} im Voraus`,
  noReverse: 'Diese Wörter haben keine Hinweise, die als Antwort taugen. Andersherum geht es deshalb nicht.',
  reversed: (list) => `${list}, andersherum`,

  place: (word, total) => `Üben ${word} von ${total}`,
  invitation: {
    due: 'Weißt du es noch? Tippe das ganze Wort, sonst einen Buchstaben.',
    fresh: 'Ein neues Wort! Tippe es ganz, oder rate einen Buchstaben.',
  },
  verdicts: {
    easy: 'Aus dem Kopf!',
    good: 'Gut erschlossen.',
    hard: 'Das sitzt noch nicht.',
    lost: 'Sieh es dir gut an.',
  },
  backIn: (days) => `Es kommt ${when(days)} wieder.`,

  score: (good, total) => `Gut: ${good} ${ofWords(total)}.`,
  columns: {word: 'Wort', clue: 'Hinweis', grade: 'Wie', due: 'Kommt wieder'},
  grades: {easy: 'aus dem Kopf', good: 'erschlossen', hard: 'wacklig', lost: 'verpasst'},
  when,
  retry: 'Die schweren noch mal',
  more: 'Mehr',
};
