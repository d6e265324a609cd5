import type {Messages} from '../messages.ts';
import {all, count} from './grammar.ts';

export const lesson: Messages['lesson'] = {
  name: 'Lektion',
  place: (word, words) => `Wort ${word} von ${words}`,
  noSly: 'In einer Lektion kommt jedes Wort der Liste dran, darum geht »Listig« (sly) hier nicht.',

  howMany: 'Wie viele Wörter?',
  someWords: (words) => count(words, {one: '# Wort', other: '# Wörter'}),
  allWords: (words) => `Alle ${words}`,

  teamsRow: 'Teams...',
  teamsTitle: 'Welche Teams?',
  teamNames: ['Eulen', 'Füchse', 'Bären', 'Robben'],
  otherNames: 'Andere Namen...',
  askTeams: 'Gib zwei bis vier Teamnamen ein, durch Kommas getrennt.',
  teamsLabel: 'Teams:',
  badTeams: 'Gib 2 bis 4 verschiedene Namen ein.',
  teamRules: (bonus) =>
    `Ein Punkt pro Buchstabe, ${bonus} extra fürs Lösen. Nach einem Fehler ist das nächste Team dran.`,
  bonus: (team, points) =>
    `${count(points, {one: '# Extrapunkt', other: '# Extrapunkte'})} fürs Lösen an Team ${team}.`,

  unfinished: 'Diese Lektion ist noch nicht zu Ende.',
  startAgain: 'Neu anfangen',
  wordsGone: 'Die Wörter dieser Lektion sind nicht mehr da, darum geht es nicht weiter.',

  summary: 'Ergebnis',
  score: (won, words) => `${won} von ${count(words, {one: '# Wort', other: '# Wörtern'})} erraten.`,
  winner: (team) => `Team ${team} gewinnt!`,
  tie: (teams) => `Unentschieden: ${all(teams)}!`,
  columns: {word: 'Wort', result: 'Erraten', misses: 'Fehler'},
  won: 'ja',
  lost: 'nein',
  retry: 'Verpasste Wörter wiederholen',
  nextPlayer: 'Nächste Person',
  playAgain: 'Noch mal spielen',
};
