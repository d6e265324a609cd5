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
  score: (won, words, hinted) =>
    `${won} von ${count(words, {one: '# Wort', other: '# Wörtern'})} erraten${hinted > 0 ? `, dazu ${hinted} mit Tipps` : ''}.`,
  atFirstTry: (won) => `Je Wort zählt nur der erste Versuch. Auf Anhieb erraten: ${won}.`,
  winner: (team) => `Team ${team} gewinnt!`,
  tie: (teams) => `Unentschieden: ${all(teams)}!`,
  columns: {word: 'Wort', result: 'Erraten', misses: 'Fehler', hints: 'Tipps'},
  grades: {won: 'ja', hinted: 'mit Tipps', lost: 'nein'},
  retry: 'Nicht erratene Wörter wiederholen',
  retryMissed: 'Schwierige Wörter wiederholen',
  handIn: (name, list) => `Abgabecode für ${name}, ${list}:`,
  askPupil: 'Gib deinen Namen so ein, wie ihn deine Lehrkraft kennt.',
  played: (name, played, words) =>
    `${name} hat ${played} von ${count(words, {one: '# Wort', other: '# Wörtern'})} gespielt.`,
  namesake: (name) => `Du heißt auch ${name}? Wähle Nächste Person und ergänze deinen Nachnamen.`,
  nextPlayer: 'Nächste Person',
  playAgain: 'Noch mal spielen',
};
