import type {Messages} from '../messages.ts';

export const challenge: Messages['challenge'] = {
  name: 'Un défi pour toi',
  send: 'Envoyer un défi',
  askSecret: 'Tape le mot ou la phrase à faire deviner.',
  askClue: 'Un indice, si tu veux. Il sera visible dès le début.',
  noSecret: 'Sans secret, pas de code.',

  sendThis: 'Envoie cette ligne à qui tu veux défier :',
  enterCode: 'Jouer un code',
  askCode: "Colle ou tape le code qu'on t'a envoyé.",
  codeLabel: 'Code :',
  back: 'Retour',

  shareHeading: (mark) => `défi ${mark}`,
  sendBack: 'Défier à ton tour',

  refusals: {
    mistyped: "Ce code est mal copié ou incomplet.\nRecopie-le en entier, ou demande qu'on te le renvoie.",
    newer: "Ce code vient d'un Word Kraken plus récent.\nMets le jeu à jour pour y jouer.",
    unplayable: 'Ce code ne contient aucun mot jouable.\nDemandes-en un autre.',
  },
};
