export const stats = {
  title: 'Stats',
  played: (rounds: number): string => `Played ${rounds}`,
  won: (rounds: number, percent: number | null): string =>
    `Won ${rounds}${percent === null ? '' : ` (${percent}%)`}`,
  streak: (wins: number): string => `Streak ${wins}`,
  bestStreak: (wins: number): string => `Best streak ${wins}`,
  daily: (played: number, won: number, streak: number): string =>
    `Daily words: won ${won} of ${played}, days in a row ${streak}`,
  expeditions: (played: number, won: number, best: number): string =>
    `Expeditions: won ${won} of ${played}, best score ${best}`,
  atRank: (rank: number): string => `at rank ${rank}`,
  openRank: (rank: number, top: number): string => `Rank ${rank} of ${top}`,
  empty: 'Finish a round to start the log.',
  tooEarly: (letter: string, percent: number, better: string, betterPercent: number): string =>
    `You try ${letter} early, but only ${percent}% of your words had it. ${better} was in ${betterPercent}%.`,
  commonest: (letter: string, percent: number): string =>
    `${letter} was in ${percent}% of your words: a fine first guess.`,
  // The titles of charts, in at most 37 characters.
  missesByRound: 'Misses in each round (x lost)',
  againstPar: 'Against par (* par or better)',
  calendar: 'Daily words (+ won, x lost)',
  bestExpeditions: 'Best expeditions',
  words: 'Words in Practice',
  weakest: 'Weakest words',
  wordColumns: {due: 'Due', learning: 'Learning', known: 'Known'},
  wordCounts: (due: number, learning: number, known: number): string =>
    `${due} due, ${learning} being learnt, ${known} known`,
  parColumns: {rounds: 'Rounds', misses: 'Misses', par: 'Par'},
  decimal: (value: number): string => value.toFixed(1),
  weekdays: ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'],
  runWon: 'beat the kraken',
  runLost: (leg: number): string => `sunk on leg ${leg}`,
  wonByDifficulty: 'Won by difficulty',
  wonBySubject: 'Won by subject',
  byDifficulty: 'By difficulty',
  bySubject: 'By subject',
  wonOf: (won: number, played: number): string => `won ${won} of ${played}`,
};
