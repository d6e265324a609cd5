import {count} from './grammar.ts';
import {lives} from './round.ts';

const points = (amount: number): string => count(amount, {one: '# point', other: '# points'});

/** A run of eight words. A leg is one stretch of the voyage, and the hold is where the ship's tools are kept. */
export const expedition = {
  title: 'Expedition',
  about: 'Eight words on one hull, to the lair of the kraken',
  kept: (leg: number, legs: number): string => `Expedition, leg ${leg} of ${legs}`,
  /** Headers. A narrow window shows 22 characters of them. */
  portTitle: (leg: number, legs: number): string => `Port - leg ${leg} of ${legs}`,
  legTitle: (leg: number, legs: number, subject: string): string => `Leg ${leg}/${legs} - ${subject}`,
  spokenLegTitle: (leg: number, legs: number, subject: string): string => `Leg ${leg} of ${legs}, ${subject}`,
  /** Each stands before a number, in at most 7 characters. */
  figures: {score: 'Score', misses: 'Misses', par: 'Par'},

  /** In at most 9 characters. */
  seas: {tropics: 'tropics', fog: 'fog', ice: 'ice', volcano: 'volcano'},
  seaRules: {
    tropics: 'Tropics: 3 hits running mend a life.',
    fog: 'Fog: you cannot see how long it is.',
    ice: 'Ice: a wrong vowel costs 2 lives.',
    volcano: 'Volcano: 2 misses running cost 3 lives.',
  },
  nearlyMended: 'Tropics: one more hit mends a life.',
  nearlyBurned: 'Volcano: a miss now costs 2 lives!',
  /** As the kraken weakens. */
  lairCaptions: [
    'The kraken fills the cave.',
    'The kraken backs away.',
    'The kraken is reeling.',
    'It is cornered. Name its word!',
  ],

  // At a port.
  welcome: 'Eight words, one hull. Choose a route.',
  rules: (usual: number, onPar: number): string =>
    `Lives carry over. A port repairs ${usual}, or ${onPar} if your misses stay within par.`,
  madePar: (repaired: number): string => `You made par! The port repairs ${lives(repaired)}.`,
  overPar: (repaired: number, onPar: number): string =>
    `Over par, so the port repairs ${lives(repaired)}, not ${onPar}.`,
  madeParWhole: 'You made par! The hull is whole.',
  whole: 'The hull is whole.',
  hold: (tools: readonly string[]): string => `In the hold: ${tools.join(', ')}`,
  fullHold: (tools: readonly string[]): string =>
    `Full hold: ${tools.join(', ')}. Use one to make room for a prize.`,
  insightRule: 'Solve with letters still hidden, and no clue, for up to double points.',
  noRepair: 'Over par, so the port repairs nothing.',
  uncharted: 'Uncharted',
  anySubject: 'Any subject.',
  noPrize: 'no prize',
  emptyHold: 'The hold is empty.',
  /** `marks` is one to five exclamation marks. */
  danger: (marks: string): string => `danger ${marks}`,
  worth: points,
  prize: (tool: string): string => `prize: ${tool}`,
  several: (tool: string, amount: number): string => `${tool} x${amount}`,
  abandon: 'Abandon',
  /** Takes the place of "Give up" in the pause menu, as that ends the whole expedition. */
  giveUp: 'Sink the ship',
  giveUpWarning: 'Here /giveup sinks the ship, and ends the whole expedition.',
  abandonNote: 'End this expedition here.',
  abandonQuestion: 'End this expedition? Its score will stand.',
  sailOn: 'Sail on',

  // Ranks.
  rank: (rank: number): string => `Rank ${rank}`,
  ranked: (rank: number, hardship: string): string => `Rank ${rank}: ${hardship}`,
  changeRank: 'Change rank',
  ranksNote: 'Each rank adds a hardship. A win opens the next.',
  noHardship: 'No hardship.',
  hardships: {
    rougherSeas: 'The words are harder.',
    noLastClue: 'No clue at the last life.',
    slowRepairs: 'Ports repair one life less.',
    fewerPrizes: 'Every second leg has no prize.',
    fewerLives: 'The hull is smaller.',
  },
  opened: (rank: number): string => `Rank ${rank} is open!`,

  // The last leg.
  lair: 'The lair',
  lairAhead: 'In its lair the kraken gives no clue, and swaps its word to dodge you.',
  lairEndings: {won: 'The kraken has no word left to hide in.', lost: 'The cave keeps your ship.'},
  lairAdvice: 'Each guess leaves it fewer words to hide in. Corner it!',
  swapped: 'It is too dark there for a spyglass, so you get a lantern instead.',
  /** The two ways into the lair, in at most 14 characters. */
  caves: {wide: 'Wide cave', narrow: 'Narrow cave'},
  letters: (amount: number): string => count(amount, {one: '# letter', other: '# letters'}),

  // After a word.
  earned: (amount: number, insight: number): string =>
    `You earn ${points(amount)}${insight > 0 ? `, ${insight} of them for solving early` : ''}.`,
  prizeWon: (tool: string): string => `Prize: ${tool}.`,
  prizeLeft: (tool: string): string => `No room for the prize (${tool}).`,
  toPort: 'To port',
  toEnding: 'Your voyage',
  playedElsewhere: 'Another window has sailed on.',
  endedElsewhere: 'That expedition has ended in another window.',

  // The end of a run.
  won: 'You beat the kraken in its lair!',
  sunk: (leg: number, legs: number): string => `Sunk on leg ${leg} of ${legs}.`,
  abandoned: (leg: number, legs: number): string => `Turned back before leg ${leg} of ${legs}.`,
  spareLives: (left: number): string => `${lives(left)} to spare`,
  sales: 'Tools sold',
  newBest: 'Your best score yet!',
  bestScores: (rank: number, scores: readonly number[]): string =>
    `Best scores at rank ${rank}: ${scores.join(', ')}`,
  words: (answers: readonly string[]): string => `Your words: ${answers.join(', ')}`,
  again: 'New expedition',
  log: 'Log',
  back: 'Back',
  logColumns: {word: 'Word', misses: 'Misses', par: 'Par', points: 'Points'},
  share: {
    title: (score: number, rank: number): string => `Word Kraken expedition, rank ${rank}: ${points(score)}`,
    /** `legs` is a row of figures, one for each leg. */
    misses: (legs: string): string => `Misses: ${legs}`,
    invitation: (command: string): string => `Same chart: ${command}`,
  },
};
