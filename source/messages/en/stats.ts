export const stats = {
  title: 'Stats',
  played: (rounds: number): string => `Played ${rounds}`,
  won: (rounds: number, percent: number | null): string =>
    `Won ${rounds}${percent === null ? '' : ` (${percent}%)`}`,
  streak: (wins: number): string => `Streak ${wins}`,
  bestStreak: (wins: number): string => `Best streak ${wins}`,
  empty: 'Finish a round to start the log.',
  wonByDifficulty: 'Won by difficulty',
  wonBySubject: 'Won by subject',
  byDifficulty: 'By difficulty',
  bySubject: 'By subject',
  wonOf: (won: number, played: number): string => `won ${won} of ${played}`,
};
