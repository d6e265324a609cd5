import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const report: Messages['report'] = {
  empty: 'Es gibt nichts zu berichten: Noch wurde keine Runde zu Ende gespielt.',
  emptyFor: (player) => `Es gibt nichts zu berichten: ${player} hat noch keine Runde zu Ende gespielt.`,
  unnamed: '(ohne Namen)',
  list: (name, players, day) =>
    `${name}: ${count(players, {one: '# Person', other: '# Personen'})}, zuletzt gespielt am ${day}`,
  columns: {
    player: 'Name',
    won: 'Erraten',
    hinted: 'Mit Tipps',
    misses: 'Fehler',
    hints: 'Tipps',
    wonLater: 'Später erraten',
    lost: 'Noch offen',
    word: 'Am schwersten',
    lostBy: 'Nicht erraten',
    who: 'Wer',
  },
  unfinished: (name, words) =>
    `Unfertig: ${name} hat noch ${count(words, {one: '# Wort', other: '# Wörter'})} zu spielen.`,
  noList: (name) => `Im Bericht gibt es keine Liste »${name}«.`,
  noneMatch: 'Zu dieser Auswahl gibt es nichts zu berichten.',
  outOf: (part, whole) => `${part} von ${whole}`,
  more: (others) => `und noch ${others}`,
  noneLost: 'Alle Wörter wurden ohne Tipps erraten.',
  key: 'Je Wort zählt nur der erste Versuch. Wörter mit Tipps zählen nicht als »Erraten«.',
};
