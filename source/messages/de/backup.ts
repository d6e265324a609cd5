import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const backup: Messages['backup'] = {
  save: {
    label: 'Daten sichern',
    note: 'Eine Datei mit Runden, Listen und Einstellungen, zum Aufheben oder Mitnehmen.',
  },
  load: {label: 'Daten laden', note: 'Fügt hinzu, was in so einer Datei steht. Nichts zählt doppelt.'},
  notOurs: 'Diese Datei stammt nicht von »Daten sichern« oder ist beschädigt.',
  newer: 'Diese Datei stammt aus einer neueren Version. Aktualisiere das Spiel, um sie zu laden.',
  failed: (cause) => `Die Daten lassen sich nicht kopieren: ${cause}.`,
  loaded: (rounds, lists) =>
    `Hinzugefügt: ${count(rounds, {one: '# Runde', other: '# Runden'})} und ${count(lists, {one: '# Liste', other: '# Listen'})}.`,
};
