import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

const errors = (amount: number): string => count(amount, {one: '# erreur', other: '# erreurs'});

export const result: Messages['result'] = {
  won: 'Gagné !',
  lost: 'Le kraken gagne !',
  answerLabel: 'La réponse :',
  noMisses: 'Sans faute',
  yourMisses: (misses, hints) =>
    `Tes erreurs : ${misses}${hints > 0 ? ` + ${count(hints, {one: '# aide', other: '# aides'})}` : ''}`,
  par: (par) => `Robot : ${errors(par)}`,
  underPar: (par) => `Robot : ${errors(par)} - battu !`,
  onPar: (par) => `Robot : ${errors(par)} - égalité !`,
  solverSank: (par) => `Robot : ${errors(par)} (il a coulé)`,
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
    'Le robot ne lit pas les indices. Il compte les mots possibles et joue la lettre la plus probable, ou celle qui départage les derniers mots.',
};
