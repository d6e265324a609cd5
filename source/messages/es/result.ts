import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const result: Messages['result'] = {
  won: '¡Ganaste!',
  lost: '¡Gana el kraken!',
  answerLabel: 'La respuesta:',
  noMisses: 'Ni un fallo',
  yourMisses: (misses, hints) =>
    `Tus fallos: ${misses}${hints > 0 ? ` + ${count(hints, {one: '# ayuda', other: '# ayudas'})}` : ''}`,
  par: (par) => `Par: ${par}`,
  underPar: (par) => `Par: ${par} - ¡bajo par!`,
  onPar: (par) => `Par: ${par} - ¡en el par!`,
  solverSank: (par) => `Par: ${par} (el robot se hundió)`,
  streak: (wins) => count(wins, {one: '# victoria', other: '# victorias seguidas'}),
  quitAndShare: 'Salir y compartir',
};

export const review: Messages['review'] = {
  title: 'Repaso',
  columns: {
    move: 'Jugada',
    fitting: 'Posibles',
    chance: 'Probabilidad',
    best: 'Mejor letra',
    held: 'Le quedan',
  },
  narrowColumns: {move: 'Jugada', fitting: 'Hay', chance: 'Prob.', best: 'Mejor', held: 'Quedan'},
  hit: (letter) => `${letter} acierto`,
  miss: (letter) => `${letter} fallo`,
  dodged: (guess) => `${guess} esquivada`,
  solved: 'Resuelta',
  wrongAnswer: (answer) => `${answer} no era`,
  sounded: (letter) => `${letter} sondeada`,
  boughtClue: 'Ayuda: pista',
  boughtLetter: (letter) => `Ayuda: ${letter}`,
  gaveUp: 'Te rendiste',
  held: (after, before) => `${after} de ${before}`,
  legend:
    'El par son los fallos de un robot que no lee pistas. Cuenta las palabras que encajan y prueba la letra más probable, o la que mejor distingue las últimas palabras.',
};
