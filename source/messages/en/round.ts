import {count} from './grammar.ts';

export const lives = (amount: number): string => count(amount, {one: '# life', other: '# lives'});

export const round = {
  lives,
  lifeLabel: 'Life:',
  missedLabel: 'Missed:',
  answerLabel: 'Answer:',
  clue: (clue: string, pos: string | null): string => `Clue${pos ? ` (${pos})` : ''}: ${clue}`,
  partOfSpeech: (pos: string): string => `Part of speech: ${pos}`,
  paused: 'Paused. The kraken can wait.',
  solving: 'A wrong answer costs a life.',
  pasteIgnored: 'Pasted text is ignored. Tab solves.',
  // What a move did. After one that cost a life, the picture's caption follows.
  hit: (letter: string): string => `Yes, ${letter}! The ship sails on.`,
  miss: (letter: string): string => `No ${letter}.`,
  repeatedMiss: (letter: string): string => `Still no ${letter}.`,
  solved: 'That is it!',
  mindAccent: (words: string): string => `Right, but mind the accent: ${words}`,
  wrongAnswer: 'That is not it.',
  boughtClue: 'A life for the clue.',
  boughtLetter: (letter: string): string => `A life for ${letter}.`,
  // Why a move changed nothing.
  alreadyHit: (letter: string): string => `You already found ${letter}.`,
  alreadyMissed: (letter: string): string => `You already tried ${letter}. That was free.`,
  alreadyTried: 'You already tried that. That was free.',
  offPad: (letter: string): string => `${letter} is not in play. That was free.`,
  wrongLength: (letters: number): string =>
    `The answer has ${count(letters, {one: '# letter', other: '# letters'})}. That was free.`,
  ruledOut: (letter: string): string => `The answer has no ${letter}. That was free.`,
  wrongMarks: 'Nearly! Check the marks on the letters. That was free.',
  noArticle: 'Nearly! It needs its article. That was free.',
  misplaced: 'That does not fit the letters found. That was free.',
  playedElsewhere: 'Another window has played on. That was free.',
  bareCommand: 'Type /quit to leave, or /help for help.',
  noLetters: 'Only letters count. That was free.',
  noHints: 'There are no hints in this game.',
  lastLife: 'A hint never takes your last life.',
};
