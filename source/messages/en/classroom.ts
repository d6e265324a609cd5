import {count} from './grammar.ts';

const words = (amount: number): string => count(amount, {one: '# word', other: '# words'});

type Row = readonly [label: string, note: string];

export const classroom = {
  name: 'Classroom',
  note: 'For teachers: lessons, homework and the report.',
  rows: {
    lesson: ['Lesson', 'Play a list here, one pupil at a time or in teams.'] as Row,
    send: ['Send a lesson', 'Make a file that pupils open in any browser.'] as Row,
    collect: ['Collect results', "Paste your pupils' hand-in codes."] as Row,
    report: ['Report', 'Who missed what, lesson by lesson.'] as Row,
    pupils: ['Pupils', 'Rename, merge or erase.'] as Row,
    lists: ['Lists', 'Add, correct, rename, turn round or remove.'] as Row,
    codes: ['My hand-in code', 'For pupils: see the code of a lesson played here.'] as Row,
  },
  cancel: 'Cancel',
  unsaved: (cause: string): string => `That cannot be saved: ${cause}.`,

  handOut: 'Hand this file out. Each pupil opens it, plays, and sends you a code.',
  tooLong: (most: number): string => `A hand-in code holds up to ${most} words. Choose a shorter lesson.`,

  askCodes: 'Paste codes or whole messages, or drop a file that has them.',
  /** The plain game says this, as Enter cannot end a paste there. */
  endLines: 'Paste any number of lines. Then type /done on a line of its own.',
  codesLabel: 'Codes:',
  typeCodes: 'Type or paste...',
  chooseFile: 'Choose a file...',
  tooMuch: (most: number): string => `That is too much to search: at most ${most} characters.`,
  noneFound: 'No hand-in code was found. A code starts with WK.',
  outcomes: {taken: 'taken', had: 'already had', refused: 'refused'},
  collected: (taken: number, had: number, refused: number): string =>
    `Taken: ${taken}. Already had: ${had}. Refused: ${refused}.`,
  handedIn: (list: string, played: number, all: number): string =>
    played < all ? `${list}, unfinished: ${played} of ${words(all)}` : list,
  /** `list` may be cut short, or be empty. */
  addList: (list: string, length: number): string =>
    `Add the list${list && ` "${list}"`} (${words(length)}) first.`,
  faults: {mistyped: 'Mistyped or cut short. Ask for it again.', newer: 'It needs a newer Word Kraken.'},
  twins: 'A name with (2) came from another computer. It may be the same pupil.',
  mergeTwins: 'Same pupils: merge them',

  pupils: (amount: number): string => count(amount, {one: '# pupil', other: '# pupils'}),
  /** The cells of the grid, of at most seven characters. A loss stands out without colour. */
  cells: {won: 'won', hinted: 'hints', lost: 'LOST'},
  gridKey: 'First tries. "hints": won with hints. "-": not played. "*": unfinished.',
  notPlayed: 'not played',
  hardest: 'Hardest words',
  onePupil: 'One pupil...',
  hideNames: 'Hide names',
  showNames: 'Show names',
  pupilNumber: (number: number): string => `Pupil ${number}`,
  makeList: 'Make a list of these',
  /** The name of a list of missed words. */
  again: (list: string): string => `${list} again`,
  added: (list: string, length: number): string =>
    `"${list}" is now one of your lists, with ${words(length)}.`,
  saveCsv: 'Save as CSV',

  noPupils: 'Nobody has given a name yet.',
  noPupil: (name: string): string => `There is no pupil called ${name}.`,
  rename: 'Rename',
  merge: 'Merge',
  erase: 'Erase',
  askName: 'Type the new name.',
  askWho: (name: string): string => `Who is the same pupil as ${name}?`,
  askMerge: (name: string, other: string): string =>
    `Give all of ${name}'s results to ${other}? This cannot be undone.`,
  askErase: (name: string): string =>
    `Erase ${name}, with all their results and games? This cannot be undone.`,
  renamed: (name: string, other: string): string => `${name} is now ${other}.`,
  merged: (name: string, other: string): string => `${name} is merged into ${other}.`,
  wasErased: 'This player has been erased, so nothing is being saved.',
  erased: (name: string): string => `${name} is erased.`,

  words: 'Correct or remove a word...',
  correctWord: 'Correct the word...',
  correctClue: 'Correct the clue...',
  removeWord: 'Remove the word',
  askWord: 'Type the word as it should be.',
  askClue: 'Type the clue.',
  askRemoveWord: (word: string): string => `Remove "${word}"?`,
  wordResults: 'A word that is corrected or removed no longer counts in the report.',
  unplayable: (most: number): string =>
    `A word needs Latin, Greek or Cyrillic letters, and at most ${most} characters.`,
  repeated: 'The list has that word already.',
  turn: 'Turn round',
  turnNote: 'Makes a second list, whose words are these clues.',
  turned: (list: string): string => `${list} turned round`,
  noClues: 'This list has no clue that could be played as a word.',
  removeList: 'Remove the list',
  askRemove: (list: string): string =>
    `Remove "${list}"? Its results stay in the report, and its words leave Practice.`,
  refuge: (folder: string): string => `Your own file is kept in ${folder}`,
};
