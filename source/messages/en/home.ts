export const home = {
  /** What each row of the home menu is, in a line. */
  notes: {
    play: 'Choose a subject, or bring a list of your own.',
    daily: 'One word a day, the same for everyone.',
    duel: 'Hide a word for a friend, here or by a code.',
    stats: 'Your wins, streaks and words learnt.',
    settings: 'Language, player, clues, and a copy of your data.',
    quit: 'Leave the game. All that you played is saved.',
  },
  /** Follows the name of a player's list that a shipped subject has too. */
  ownList: 'my list',
};
