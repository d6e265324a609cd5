import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';
import {lives} from './round.ts';

const points = (amount: number): string => count(amount, {one: '# point', other: '# points'});

export const expedition: Messages['expedition'] = {
  title: 'Expédition',
  about: "Huit mots, un seul bateau, jusqu'à l'antre du kraken",
  kept: (leg, legs) => `Expédition, étape ${leg}/${legs}`,
  portTitle: (leg, legs) => `Port - étape ${leg} sur ${legs}`,
  legTitle: (leg, legs, subject) => `Étape ${leg}/${legs} - ${subject}`,
  spokenLegTitle: (leg, legs, subject) => `Étape ${leg} sur ${legs}, ${subject}`,
  figures: {score: 'Score', misses: 'Erreurs', par: 'Par'},

  seas: {tropics: 'tropiques', fog: 'brume', ice: 'glaces', volcano: 'volcan'},
  seaRules: {
    tropics: 'Tropiques : 3 succès de suite, +1 vie.',
    fog: 'Brume : la longueur du mot est cachée.',
    ice: 'Glaces : une voyelle ratée coûte 2 vies.',
    volcano: 'Volcan : 2 erreurs de suite, -3 vies.',
  },
  nearlyMended: 'Tropiques : encore un succès, +1 vie.',
  nearlyBurned: "Volcan : l'erreur suivante coûte 2 vies !",
  lairCaptions: [
    'Le kraken remplit la grotte.',
    'Le kraken recule.',
    'Le kraken chancelle.',
    'Il est coincé. Trouve son mot !',
  ],

  welcome: 'Huit mots, un bateau. Choisis ton cap.',
  rules: (usual, onPar) =>
    `Chaque port te rend ${lives(usual)}, ou ${onPar} si tes erreurs ne dépassent pas le par.`,
  madePar: (repaired) => `Par réussi ! Le port te rend ${lives(repaired)}.`,
  overPar: (repaired, onPar) => `Par manqué : tu gagnes ${lives(repaired)}, pas ${onPar}.`,
  madeParWhole: 'Par réussi ! La coque est intacte.',
  whole: 'La coque est intacte.',
  hold: (tools, room) => `Cale (${tools.length} sur ${room}) : ${tools.join(', ')}`,
  emptyHold: 'La cale est vide.',
  danger: (marks) => `danger ${marks}`,
  worth: (most) => `jusqu'à ${points(most)}`,
  prize: (tool) => `butin : ${tool}`,
  several: (tool, amount) => `${tool} x${amount}`,
  abandon: 'Abandonner',
  giveUp: 'Couler le bateau',
  giveUpWarning: "Ici, /giveup coule le bateau et met fin à toute l'expédition.",
  abandonNote: "Arrêter l'expédition ici.",
  abandonQuestion: "Arrêter l'expédition ? Tu gardes ton score.",
  sailOn: 'Reprendre la mer',

  fullHold: (price) => `La cale déborde. Chaque outil vendu rapporte ${points(price)}.`,
  sell: (tool) => `Vendre : ${tool}`,
  use: (tool) => `Utiliser : ${tool}`,

  lair: "L'antre",
  lairAhead: "Dans son antre, pas d'indice : le kraken change de mot pour t'échapper.",
  lairAdvice: 'Chaque essai lui laisse moins de mots où se cacher. Coince-le !',
  swapped: 'Il y fait trop noir pour la longue-vue : voici une lanterne à la place.',
  caves: {wide: 'Grande grotte', narrow: 'Grotte étroite'},
  letters: (amount) => count(amount, {one: '# lettre', other: '# lettres'}),

  earned: (amount) => `Tu gagnes ${points(amount)}.`,
  earnedPrize: (amount, prize) => `Tu gagnes ${points(amount)} et un butin : ${prize}.`,
  toPort: 'Au port',
  toEnding: 'Ton voyage',
  playedElsewhere: 'Le voyage a continué dans une autre fenêtre.',
  endedElsewhere: 'Cette expédition a pris fin dans une autre fenêtre.',

  won: 'Tu as battu le kraken dans son antre !',
  sunk: (leg, legs) => `Naufrage à l'étape ${leg} sur ${legs}.`,
  abandoned: (leg, legs) => `Demi-tour avant l'étape ${leg} sur ${legs}.`,
  hullBonus: (left, amount) => `${points(amount)} pour ${lives(left)} en réserve.`,
  newBest: 'Tu bats ton record !',
  bestScores: (scores) => `Meilleurs scores : ${scores.join(', ')}`,
  words: (answers) => `Tes mots : ${answers.join(', ')}`,
  again: 'Repartir',
  log: 'Journal',
  back: 'Retour',
  logColumns: {word: 'Mot', misses: 'Erreurs', par: 'Par', points: 'Points'},
  share: {
    title: (score) => `Expédition Word Kraken : ${points(score)}`,
    misses: (legs) => `Erreurs : ${legs}`,
    invitation: (command) => `Même carte : ${command}`,
  },
};
