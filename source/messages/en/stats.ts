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
  empty: 'Finish a round to start the log.',
  wonByDifficulty: 'Won by difficulty',
  wonBySubject: 'Won by subject',
  byDifficulty: 'By difficulty',
  bySubject: 'By subject',
  wonOf: (won: number, played: number): string => `won ${won} of ${played}`,
};
