export const settings = {
  title: 'Settings',
  rows: {
    hints: {
      name: 'Show the clue',
      about: 'Late means on your last life. Always makes the game a vocabulary lesson.',
    },
    animation: {name: 'Animation', about: 'Off shows still pictures.'},
    mouse: {name: 'Mouse', about: 'Off lets you select text with the mouse.'},
    language: {name: 'Language', about: "The game's text, and the words that it deals."},
    player: {name: 'Player', about: 'Each player has their own stats, daily word and kept rounds.'},
  },
  hints: {late: 'late', always: 'always', never: 'never'},
  on: 'on',
  off: 'off',
  faults: {
    damaged: 'settings.json is damaged, so settings are not being saved.',
    newer: 'settings.json is from a newer version, so settings are not being saved.',
  },
  replace: 'Replace that file',
};

export const players = {
  title: 'Who plays?',
  unnamed: 'Just me',
  newName: 'A new name...',
  askName: 'Type your name. Your stats and lost words are kept under it.',
  tooLong: (most: number): string => `A name can have up to ${most} characters.`,
  nameLabel: 'Name:',
};
