import type {Messages} from '../messages.ts';

export const duel: Messages['duel'] = {
  name: 'À deux',
  // "Pirate" suits a girl and a boy alike, as "joueur" does not.
  player: (number) => `Pirate ${number}`,

  rules: "Cachez un mot à tour de rôle. Qui le trouve marque ; sinon, le point va à l'autre.",
  start: 'Jouer',
  newMatch: 'Autre duel',
  names: 'Noms',
  wordsEach: (amount) => `Manches : ${amount}`,
  askName: (number) => `Pirate ${number}, quel est ton nom ? Entrée pour passer.`,
  nameLabel: 'Nom :',
  sameName: 'Il faut deux noms différents.',

  word: (number, total) => `Mot ${number} sur ${total}`,
  guesses: (guesser) => `${guesser} cherche`,
  score: (first, firstPoints, second, secondPoints) =>
    `${first} : ${firstPoints}   ${second} : ${secondPoints}`,
  kept: (first, firstPoints, second, secondPoints) =>
    `${first} : ${firstPoints}, ${second} : ${secondPoints}`,

  askSecret: (setter, guesser) => `${setter}, tape un mot secret ou une phrase. ${guesser}, ferme les yeux !`,
  askClue: (guesser) => `Un indice, si tu veux. Ensuite, ${guesser} cherche.`,
  secretLabel: 'Secret :',
  clueLabel: 'Indice :',
  badSecret: (fault) => `Ce secret ${fault}.`,

  checkSpelling: "Ça s'écrit bien ainsi ?",
  unknownWord: "Le jeu ne connaît pas ce mot. S'il est juste, garde-le.",
  keepSecret: 'Le garder',
  changeSecret: 'Le changer',

  swap: 'Changer de rôle',
  finalScore: 'Score final',
  winner: (name) => `${name} gagne le duel !`,
  tie: 'Match nul !',
  rematch: 'Revanche',
};
