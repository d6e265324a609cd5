import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const result: Messages['result'] = {
  won: 'Gagné !',
  lost: 'Le kraken gagne !',
  answerLabel: 'La réponse :',
  noMisses: 'Sans faute',
  yourMisses: (misses, hints) =>
    `Tes erreurs : ${misses}${hints > 0 ? ` + ${count(hints, {one: '# aide', other: '# aides'})}` : ''}`,
  par: (par) => `Par : ${par}`,
  underPar: (par) => `Par : ${par} - battu !`,
  onPar: (par) => `Par : ${par} - égalé !`,
  solverSank: (par) => `Par : ${par} (le robot a coulé)`,
  streak: (wins) => count(wins, {one: '# victoire', other: '# victoires de suite'}),
  quitAndShare: 'Quitter et partager',
};

export const review: Messages['review'] = {
  title: 'Bilan',
  columns: {
    move: 'Coup',
    fitting: 'Mots possibles',
    chance: 'Chances',
    best: 'Meilleur coup',
    held: 'Mots gardés',
  },
  narrowColumns: {move: 'Coup', fitting: 'Mots', chance: 'Chance', best: 'Idéal', held: 'Reste'},
  hit: (letter) => `${letter} juste`,
  miss: (letter) => `${letter} faux`,
  dodged: (guess) => `${guess} esquivé`,
  solved: 'Mot deviné',
  wrongAnswer: (answer) => `${answer} faux`,
  sounded: (letter) => `${letter} sondé`,
  boughtClue: 'Indice',
  boughtLetter: (letter) => `Aide : ${letter}`,
  gaveUp: 'Abandon',
  held: (after, before) => `${after} sur ${before}`,
  legend:
    "Le par, ce sont les erreurs d'un robot qui connaît le thème sans lire les indices. Il joue la lettre la plus probable, ou celle qui départage les derniers mots.",
};
