import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const report: Messages['report'] = {
  empty: 'Es gibt nichts zu berichten: Noch wurde keine Runde zu Ende gespielt.',
  emptyFor: (player) => `Es gibt nichts zu berichten: ${player} hat noch keine Runde zu Ende gespielt.`,
  unnamed: '(ohne Namen)',
  list: (name, players, day) =>
    `${name}: ${count(players, {one: '# Person', other: '# Personen'})}, zuletzt gespielt am ${day}`,
  playerColumns: {
    player: 'Name',
    won: 'Erraten',
    misses: 'Fehler',
    wonLater: 'Später erraten',
    lost: 'Noch offen',
  },
  wordColumns: {word: 'Oft verpasst', lostBy: 'Verpasst', who: 'Von wem'},
  outOf: (part, whole) => `${part} von ${whole}`,
  more: (others) => `und noch ${others}`,
  noneLost: 'Kein Wort wurde verpasst.',
  key: 'Für »Erraten«, »Fehler« und »Verpasst« zählt je Wort nur der erste Versuch.',
};
