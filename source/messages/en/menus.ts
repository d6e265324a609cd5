import {count} from './grammar.ts';

export const menus = {
  theme: [
    'Each right letter sails your ship toward the lighthouse.',
    'Each wrong one raises more of the kraken.',
  ],
  shortTheme: ['Right letters sail your ship home.', 'Wrong ones raise the kraken.'],
  byline: 'by The Word Kraken crew',
  continue: 'Continue',
  play: 'Play',
  home: 'Home',
  quit: 'Quit',
  subjects: 'Subjects',
  nextWord: 'Next word',
  resume: 'Resume',
  giveUp: 'Give up',
  practice: 'Practice',
  /** By the stems of their files in words/. */
  subjectNames: {dictionary: 'Dictionary', 'first-words': 'First words'} as Readonly<Record<string, string>>,
  playingAs: (name: string): string => `Playing as ${name}`,
  chooseSubject: 'Choose a subject',
  chooseDifficulty: 'Choose a difficulty',
  subject: (name: string): string => `Subject: ${name}`,
  subjectSize: (name: string, words: number): string =>
    `${name}: ${count(words, {one: '# word', other: '# words'})}`,
  /** `brief` takes the place of `about` in a narrow window. */
  difficulties: {
    easy: {name: 'Easy', brief: 'calm waters', about: 'words that a child knows'},
    normal: {name: 'Normal', brief: 'a fair voyage', about: 'everyday words, a fair voyage'},
    hard: {name: 'Hard', brief: 'tricky words', about: 'the words that sink most ships'},
    classic: {name: 'Classic', brief: 'repeats cost', about: 'no hints, and a repeated miss costs a life'},
    sly: {name: 'Sly', brief: 'the word changes', about: 'the kraken keeps changing the word to dodge you'},
  },
  page: (page: number, pages: number): string => `page ${page} of ${pages}`,
  rows: (page: number, pages: number): string => `rows ${page}/${pages}`,
  columns: (page: number, pages: number): string => `columns ${page}/${pages}`,
  copy: 'Copy',
  copied: 'Copied',
  cutShort: (most: number): string => `Only the first ${most} characters fit here.`,
  longPaste: (most: number): string => `That is too long to paste: at most ${most} characters.`,
  readingHistory: "Reading the ship's log...",
  needsRoom: 'Needs more room. Enlarge the window; nothing is lost.',
  needsSize: (size: string): string =>
    `Needs more room, at least ${size}. Enlarge the window; nothing is lost.`,
};

/** The help line: the names of keys, and what they do. */
export const keys = {
  names: {arrows: 'arrows', letters: 'a-z', enter: 'Enter', escape: 'Esc', tab: 'Tab', question: '?'},
  actions: {
    move: 'move',
    choose: 'choose',
    page: 'page',
    back: 'back',
    guess: 'guess',
    pad: 'pad',
    pick: 'pick',
    solve: 'solve',
    hint: 'hint (1 life)',
    home: 'home',
    menu: 'menu',
    menus: 'menus',
    answer: 'answer',
    cancel: 'cancel',
    resume: 'resume',
    review: 'review',
    done: 'done',
    peek: 'peek',
    letters: 'letters',
    help: 'help',
  },
};
