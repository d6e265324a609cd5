import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const lives = (amount: number): string => count(amount, {one: '# vida', other: '# vidas'});

const words = (amount: number): string => count(amount, {one: '# palabra', other: '# palabras'});

export const round: Messages['round'] = {
  lives,
  lifeLabel: 'Vidas:',
  missedLabel: 'Fallos:',
  answerLabel: 'Respuesta:',
  clue: (clue, pos) => `Pista${pos ? ` (${pos})` : ''}: ${clue}`,
  partOfSpeech: (pos) => `Categoría: ${pos}`,
  paused: 'Pausa. El kraken puede esperar.',
  solving: 'Si fallas, pierdes una vida.',
  pasteIgnored: 'No vale pegar. Resuelve con Tab.',
  hit: (letter) => `¡Sí, la ${letter}!`,
  sailsOn: 'El barco avanza.',
  miss: (letter) => `No hay ${letter}.`,
  repeatedMiss: (letter) => `Sigue sin haber ${letter}.`,
  solved: '¡Eso es!',
  mindAccent: (words) => `Bien, pero ojo con el acento: ${words}`,
  wrongAnswer: 'No es eso.',
  health: (held) => `El kraken guarda ${words(held)}`,
  shed: (amount) => `El kraken pierde ${words(amount)}.`,
  dodged: (letter, amount) =>
    `El kraken ${letter ? `esquiva la ${letter}` : 'te esquiva'} y pierde ${words(amount)}.`,
  twists: {
    mended: 'El buen viento te da una vida.',
    dear: 'El hielo te quita otra vida.',
    burned: 'El volcán quema una vida más.',
    netted: 'La red aguanta.',
  },
  fog: 'luego niebla',
  boughtClue: 'Una vida por la pista.',
  boughtLetter: (letter) => `Una vida por la ${letter}.`,
  alreadyHit: (letter) => `Ya encontraste la ${letter}.`,
  alreadyMissed: (letter) => `Ya probaste la ${letter}. No cuenta.`,
  alreadyTried: 'Eso ya lo probaste. No cuenta.',
  offPad: (letter) => `La ${letter} no está en juego. No cuenta.`,
  wrongLength: (letters) =>
    `La respuesta tiene ${count(letters, {one: '# letra', other: '# letras'})}. No cuenta.`,
  ruledOut: (letter) => `La respuesta no lleva ${letter}. No cuenta.`,
  wrongMarks: '¡Casi! Revisa los signos de las letras. No cuenta.',
  noArticle: '¡Casi! Falta el artículo. No cuenta.',
  misplaced: 'No encaja con tus letras. No cuenta.',
  playedElsewhere: 'La partida siguió en otra ventana. No cuenta.',
  bareCommand: 'Escribe /quit para salir, o /help para ver la ayuda.',
  noLetters: 'Solo valen letras. No cuenta.',
  noHints: 'En esta partida no hay ayudas.',
  lastLife: 'No hay ayuda con la última vida.',
};
