import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const lives = (amount: number): string => count(amount, {other: '# Leben'});

const words = (amount: number): string => count(amount, {one: '# Wort', other: '# Wörter'});

export const round: Messages['round'] = {
  lives,
  lifeLabel: 'Leben:',
  missedLabel: 'Daneben:',
  answerLabel: 'Lösung:',
  // "Nomen, das" would read as an unfinished clause.
  clue: (clue, pos) => `Hinweis${pos ? ` (${pos.replace(/, (der|die|das)$/, ' mit "$1"')})` : ''}: ${clue}`,
  partOfSpeech: (pos) => `Wortart: ${pos}`,
  paused: 'Pause. Der Krake kann warten.',
  solving: 'Eine falsche Lösung kostet ein Leben.',
  pasteIgnored: 'Einfügen geht hier nicht. Löse mit Tab.',
  hit: (letter) => `Ja, ${letter}!`,
  sailsOn: 'Das Schiff segelt weiter.',
  miss: (letter) => `Kein ${letter}.`,
  repeatedMiss: (letter) => `Immer noch kein ${letter}.`,
  solved: 'Genau!',
  mindAccent: (words) => `Richtig, aber achte auf die Schreibung: ${words}`,
  wrongAnswer: 'Leider falsch.',
  health: (held) => `Der Krake hält ${words(held)}`,
  shed: (amount) => `Der Krake verliert ${words(amount)}.`,
  dodged: (letter, amount) =>
    `Der Krake weicht${letter && ` dem ${letter}`} aus und verliert ${words(amount)}.`,
  twists: {
    mended: 'Der gute Wind bringt ein Leben.',
    dear: 'Das Eis nimmt ein zweites Leben.',
    burned: 'Der Vulkan nimmt noch ein Leben.',
    netted: 'Das Netz hält.',
  },
  fog: 'dann Nebel',
  boughtClue: 'Ein Leben für den Hinweis.',
  boughtLetter: (letter) => `Ein Leben für das ${letter}.`,
  alreadyHit: (letter) => `Das ${letter} hast du schon gefunden.`,
  alreadyMissed: (letter) => `${letter} hattest du schon. Kostet nichts.`,
  alreadyTried: 'Das hattest du schon. Kostet nichts.',
  offPad: (letter) => `${letter} spielt nicht mit. Kostet nichts.`,
  wrongLength: (letters) =>
    `${count(letters, {one: 'Es ist # Buchstabe', other: 'Es sind # Buchstaben'})}. Kostet nichts.`,
  ruledOut: (letter) => `${letter} kommt nicht vor. Kostet nichts.`,
  wrongMarks: 'Fast! Prüfe die Zeichen an den Buchstaben. Kostet nichts.',
  noArticle: 'Fast! Der Artikel fehlt. Kostet nichts.',
  misplaced: 'Das passt nicht zu deinen Treffern. Kostet nichts.',
  playedElsewhere: 'In einem anderen Fenster ging es weiter. Kostet nichts.',
  bareCommand: 'Tippe /quit zum Beenden oder /help für Hilfe.',
  noLetters: 'Nur Buchstaben zählen. Kostet nichts.',
  noHints: 'In diesem Spiel gibt es keine Tipps.',
  lastLife: 'Fürs letzte Leben gibt es keinen Tipp.',
};
