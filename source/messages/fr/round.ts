import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const lives = (amount: number): string => count(amount, {one: '# vie', other: '# vies'});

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
  hit: (letter) => `Oui, le ${letter} ! Le bateau avance.`,
  miss: (letter) => `Pas de ${letter}.`,
  repeatedMiss: (letter) => `Toujours pas de ${letter}.`,
  solved: "C'est ça !",
  mindAccent: (words) => `Oui, mais attention à l'accent : ${words}`,
  wrongAnswer: "Ce n'est pas ça.",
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
