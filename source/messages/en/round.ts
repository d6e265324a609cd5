import {count} from './grammar.ts';

export const lives = (amount: number): string => count(amount, {one: '# life', other: '# lives'});

const words = (amount: number): string => count(amount, {one: '# word', other: '# words'});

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
  hit: (letter: string): string => `Yes, ${letter}!`,
  sailsOn: 'The ship sails on.',
  miss: (letter: string): string => `No ${letter}.`,
  repeatedMiss: (letter: string): string => `Still no ${letter}.`,
  solved: 'That is it!',
  mindAccent: (words: string): string => `Right, but mind the accent: ${words}`,
  wrongAnswer: 'That is not it.',
  health: (held: number): string => `The kraken holds ${words(held)}`,
  shed: (amount: number): string => `The kraken loses ${words(amount)}.`,
  /** The letter is empty for a whole answer. */
  dodged: (letter: string, amount: number): string =>
    `The kraken dodges${letter && ` ${letter}`}, and loses ${words(amount)}.`,
  twists: {
    mended: 'The fair wind mends a life.',
    dear: 'The ice takes a second life.',
    burned: 'The volcano burns one more life.',
    netted: 'The net holds.',
  },
  /** Spoken after the last letter that can be seen. */
  fog: 'then fog',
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
