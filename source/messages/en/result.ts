import {count} from './grammar.ts';

export const result = {
  won: 'You win!',
  lost: 'The kraken wins!',
  answerLabel: 'The answer:',
  noMisses: 'Nothing missed',
  yourMisses: (misses: number, hints: number): string =>
    `Your misses: ${misses}${hints > 0 ? ` + ${count(hints, {one: '# hint', other: '# hints'})}` : ''}`,
  par: (par: number): string => `Par: ${par}`,
  underPar: (par: number): string => `Par: ${par} - under par!`,
  onPar: (par: number): string => `Par: ${par} - on par!`,
  solverSank: (par: number): string => `Par: ${par} (the solver sank)`,
  streak: (wins: number): string => `${wins} wins in a row`,
  quitAndShare: 'Quit and share',
};

export const review = {
  title: 'Review',
  columns: {
    move: 'Move',
    fitting: 'Words that fit',
    chance: 'Chance',
    best: 'Best letter',
    held: 'Kraken kept',
  },
  narrowColumns: {move: 'Move', fitting: 'Fit', chance: 'Chance', best: 'Best', held: 'Kept'},
  hit: (letter: string): string => `${letter} hit`,
  miss: (letter: string): string => `${letter} miss`,
  dodged: (guess: string): string => `${guess} dodged`,
  solved: 'Solve right',
  wrongAnswer: (answer: string): string => `${answer} wrong`,
  sounded: (letter: string): string => `${letter} sounded`,
  boughtClue: 'Hint clue',
  boughtLetter: (letter: string): string => `Hint ${letter}`,
  gaveUp: 'Gave up',
  held: (after: number, before: number): string => `${after} of ${before}`,
  legend:
    'Par is the misses of a computer that reads no clues. It counts the words that fit, and tries the likeliest letter, or one that better tells the last few words apart.',
};
