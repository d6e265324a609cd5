import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const lives = (amount: number): string => count(amount, {one: '# vie', other: '# vies'});

const words = (amount: number): string => count(amount, {one: '# mot', other: '# mots'});

export const round: Messages['round'] = {
  lives,
  lifeLabel: 'Vies :',
  missedLabel: 'Erreurs :',
  answerLabel: 'Réponse :',
  clue: (clue, pos) => `Indice${pos ? ` (${pos})` : ''} : ${clue}`,
  partOfSpeech: (pos) => `Nature du mot : ${pos}`,
  paused: 'Pause. Le kraken peut attendre.',
  solving: 'Une mauvaise réponse coûte une vie.',
  pasteIgnored: 'Texte collé ignoré. Tab pour deviner.',
  hit: (letter) => `Oui, le ${letter} !`,
  sailsOn: 'Le bateau avance.',
  miss: (letter) => `Pas de ${letter}.`,
  repeatedMiss: (letter) => `Toujours pas de ${letter}.`,
  solved: "C'est ça !",
  mindAccent: (words) => `Oui, mais attention à l'accent : ${words}`,
  wrongAnswer: "Ce n'est pas ça.",
  health: (held) => `Le kraken tient ${words(held)}`,
  shed: (amount) => `Le kraken perd ${words(amount)}.`,
  dodged: (letter, amount) => `Le kraken esquive${letter && ` le ${letter}`} et perd ${words(amount)}.`,
  twists: {
    mended: 'Le bon vent te rend une vie.',
    dear: 'La glace prend une deuxième vie.',
    burned: 'Le volcan brûle une vie de plus.',
    netted: 'Le filet tient bon.',
  },
  fog: 'puis la brume',
  boughtClue: "Une vie contre l'indice.",
  boughtLetter: (letter) => `Une vie contre le ${letter}.`,
  alreadyHit: (letter) => `Tu as déjà trouvé le ${letter}.`,
  alreadyMissed: (letter) => `${letter} déjà essayé. Ça ne compte pas.`,
  alreadyTried: 'Déjà essayé. Ça ne compte pas.',
  offPad: (letter) => `${letter} est hors jeu. Ça ne compte pas.`,
  wrongLength: (letters) =>
    `Il faut ${count(letters, {one: '# lettre', other: '# lettres'})}. Ça ne compte pas.`,
  ruledOut: (letter) => `Il n'y a pas de ${letter}. Ça ne compte pas.`,
  wrongMarks: 'Presque ! Vérifie les signes sur les lettres. Ça ne compte pas.',
  noArticle: "Presque ! Il manque l'article. Ça ne compte pas.",
  misplaced: 'Les lettres trouvées ne collent pas. Ça ne compte pas.',
  playedElsewhere: 'La partie a continué dans une autre fenêtre. Ça ne compte pas.',
  bareCommand: "Tape /quit pour quitter, ou /help pour l'aide.",
  noLetters: 'Il faut des lettres. Ça ne compte pas.',
  noHints: "Pas d'aide dans cette partie.",
  lastLife: "Pas d'aide avec ta dernière vie.",
};
