export const duel = {
  name: 'Two players',
  /** For a player who gave no name. */
  player: (number: number): string => `Player ${number}`,

  /** The opening menu. Its choices stand side by side, so keep them short. */
  rules: 'Take turns to hide a word. Guess it and you score; miss it and your rival does.',
  start: 'Start',
  newMatch: 'New match',
  names: 'Names',
  /** Choosing it changes the number: how many words each player hides in a match. */
  wordsEach: (amount: number): string => `Words each: ${amount}`,
  askName: (number: number): string => `What is player ${number} called? Enter skips this.`,
  nameLabel: 'Name:',
  sameName: 'The two names must differ.',

  /** Headings, with about 20 characters of room. */
  word: (number: number, total: number): string => `Word ${number} of ${total}`,
  guesses: (guesser: string): string => `${guesser} guesses`,
  score: (first: string, firstPoints: number, second: string, secondPoints: number): string =>
    `${first}: ${firstPoints}   ${second}: ${secondPoints}`,
  /** Shown beside Continue. */
  kept: (first: string, firstPoints: number, second: string, secondPoints: number): string =>
    `${first}: ${firstPoints}, ${second}: ${secondPoints}`,

  askSecret: (setter: string, guesser: string): string =>
    `${setter}, type a secret word or phrase. ${guesser}, look away!`,
  askClue: (guesser: string): string => `Now a clue, if you like. ${guesser} guesses next.`,
  secretLabel: 'Secret:',
  clueLabel: 'Clue:',
  /** The fault is one of `lists.answerFaults`. */
  badSecret: (fault: string): string => `That secret ${fault}.`,

  /** For a secret that the game does not know. It may well be right, so be gentle. */
  checkSpelling: 'Check the spelling?',
  unknownWord: 'The game does not know that word. If it is right, keep it.',
  keepSecret: 'Keep it',
  changeSecret: 'Change it',

  swap: 'Swap places',
  finalScore: 'Final score',
  winner: (name: string): string => `${name} wins the match!`,
  tie: 'The match is a tie!',
  rematch: 'Rematch',
};
