export const duel = {
  name: 'Two players',
  player: (number: number): string => `Player ${number}`,
  guesses: (guesser: string): string => `${guesser} guesses`,
  askSecret: (setter: string, guesser: string): string =>
    `${setter}, type a secret word or phrase. ${guesser}, look away!`,
  askClue: (guesser: string): string => `Now a clue, if you like. ${guesser} guesses next.`,
  secretLabel: 'Secret:',
  clueLabel: 'Clue:',
  badSecret: (reason: string): string => `That secret is ${reason}.`,
  swap: 'Swap places',
};
