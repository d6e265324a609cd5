/** A term of at most eight characters, and what a child needs to know of it. */
type Topics = ReadonlyArray<readonly [term: string, text: string]>;

export const guide: {title: string; rules: Topics; keys: Topics} = {
  title: 'Help',
  rules: [
    [
      'The game',
      'Find the hidden word, one letter at a time. Each right letter sails your ship toward the lighthouse.',
    ],
    [
      'Lives',
      'A wrong letter or a wrong answer costs a life, and the kraken rises. When no life is left, the kraken wins.',
    ],
    [
      'Hints',
      'A hint costs a life, but never your last. The first shows the clue, and the next ones show a letter. Some games have no hints.',
    ],
    [
      'Par',
      'The computer tries your word too, without the clue. Par is how often it missed. Can you miss less? Each hint counts as a miss.',
    ],
  ],
  keys: [
    ['a-z', 'Guess a letter, or click it on the pad.'],
    ['arrows', 'Move about the pad or a menu. Enter picks.'],
    ['Tab', 'Type the whole answer.'],
    ['?', 'Buy a hint. Outside a round it opens this page, as F1 does.'],
    ['1-5', 'Use a tool on an expedition.'],
    ['Esc', 'Pause, or go back. Your game is kept.'],
  ],
};
