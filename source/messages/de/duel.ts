import type {Messages} from '../messages.ts';

export const duel: Messages['duel'] = {
  name: 'Zu zweit',
  player: (number) => `Person ${number}`,

  rules: 'Denkt euch abwechselnd Wörter aus. Errätst du eins, punktest du, sonst dein Gegenüber.',
  start: 'Los',
  newMatch: 'Neues Duell',
  names: 'Namen',
  wordsEach: (amount) => `Wörter: je ${amount}`,
  askName: (number) => `Wie heißt Person ${number}? Ohne Namen: weiter mit Enter.`,
  nameLabel: 'Name:',
  sameName: 'Nehmt zwei verschiedene Namen.',

  word: (number, total) => `Wort ${number} von ${total}`,
  guesses: (guesser) => `${guesser} rät`,
  score: (first, firstPoints, second, secondPoints) =>
    `${first}: ${firstPoints}   ${second}: ${secondPoints}`,
  kept: (first, firstPoints, second, secondPoints) => `${first}: ${firstPoints}, ${second}: ${secondPoints}`,

  askSecret: (setter, guesser) =>
    `${setter}, gib ein geheimes Wort oder einen Satz ein. ${guesser}, schau weg!`,
  askClue: (guesser) => `Jetzt ein Hinweis, wenn du magst. Danach rät ${guesser}.`,
  secretLabel: 'Geheimwort:',
  clueLabel: 'Hinweis:',
  badSecret: (fault) => `Das Geheimwort ${fault}.`,

  checkSpelling: 'Richtig geschrieben?',
  unknownWord: 'Das Spiel kennt dieses Wort nicht. Wenn es stimmt, lass es so.',
  keepSecret: 'So lassen',
  changeSecret: 'Ändern',

  swap: 'Plätze tauschen',
  finalScore: 'Endstand',
  winner: (name) => `${name} gewinnt das Duell!`,
  tie: 'Unentschieden!',
  rematch: 'Revanche',
};
