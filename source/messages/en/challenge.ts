/** A secret word, sent to a friend as a code. */
export const challenge = {
  /** The heading of its round, with about 20 characters of room. */
  name: "A friend's word",
  send: 'Send to a friend',
  askSecret: 'Type a secret word or phrase for your friend to guess.',
  askClue: 'Now a clue, if you like. Your friend sees it from the start.',
  noSecret: 'No secret was given, so there is no code.',

  /** The command follows on the next line. */
  sendThis: 'Send this line to your friend:',
  enterCode: 'Play a code',
  askCode: 'Paste or type the code that your friend sent.',
  codeLabel: 'Code:',
  back: 'Back',

  /** Follows "Word Kraken" in the lines to share. `mark` is the end of the code, and tells challenges apart. */
  shareHeading: (mark: string): string => `challenge ${mark}`,
  sendBack: 'Send one back',

  /** Why a code is refused: the cause, then the remedy. */
  refusals: {
    mistyped:
      'That code is mistyped or incomplete.\nCopy the whole of it again, or ask your friend to resend it.',
    newer: 'That code comes from a newer Word Kraken.\nUpdate the game to play it.',
    unplayable: 'That code holds no word that can be played.\nAsk your friend for a new one.',
  },
};
