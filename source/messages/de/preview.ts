import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const preview: Messages['preview'] = {
  title: (name, words) => `${name}: ${count(words, {one: '# Wort', other: '# Wörter'})}`,
  sample: (blanks, clue) => `Eine Runde zeigt:  ${blanks}   ${clue}`,
  moreDoubts: (amount) => `(und noch ${amount})`,
  noWords: 'Noch ist nichts spielbar. Wähle eine Spalte mit Lösungen oder hol Zeilen zurück.',
  sameAs: (line) => `wie Zeile ${line}`,
  joins: (line) => `Hinweis zu Zeile ${line}`,
  add: 'Hinzufügen', play: 'Spielen', columns: 'Spalten', rows: 'Zeilen',
  letters: (language) => `Alphabet: ${language}`,
  more: 'Mehr...',
  pickColumn: 'Wähle eine Spalte und sag, was sie enthält.',
  pickRow: 'Wähle eine Zeile, um sie auszulassen oder zurückzuholen.',
  holds: (column, text) => `Was enthält Spalte ${column} (»${text}«)?`,
  roles: {answer: 'Lösungen', clue: 'Hinweise', pos: 'Wortarten', subject: 'Themen', unused: 'Nichts zum Spielen'},
  moreAnswers: 'Weitere Lösungen', turn: 'Liste umdrehen', turnNote: 'Hinweise werden Lösungen', separator: 'Trennzeichen', encoding: 'Kodierung', header: 'Kopfzeile', clueBelow: 'Hinweis darunter', onePerLine: 'Ganze Zeilen oder Zellen', nextTable: 'Nächste Tabelle', laterRows: 'Andere Zeilen',
  place: (place, total) => `${place} von ${total}`,
  yes: 'ja', no: 'nein', other: 'Anderes...',
  askSeparator: 'Gib die Zeichen ein, die zwischen Wort und Hinweis stehen.',
  askEncoding: 'Gib den Namen einer Kodierung ein, etwa koi8-r.',
  askRow: 'Gib ein, ab welcher Zeile du die Liste sehen willst.',
  label: 'Eingabe:',
};
