import type {Messages} from '../messages.ts';

export const stats: Messages['stats'] = {
  title: 'Statistik',
  played: (rounds) => `Runden ${rounds}`,
  won: (rounds, percent) => `Siege ${rounds}${percent === null ? '' : ` (${percent}%)`}`,
  streak: (wins) => `Serie ${wins}`,
  bestStreak: (wins) => `Beste Serie ${wins}`,
  daily: (played, won, streak) => `Tageswörter: ${won} von ${played} erraten, Tage in Folge: ${streak}`,
  expeditions: (played, won, best) => `Expeditionen: ${won} von ${played} gewonnen, Rekord: ${best}`,
  empty: 'Spiel eine Runde für dein Logbuch.',
  tooEarly: (letter, percent, better, betterPercent) =>
    `Du rätst ${letter} früh, doch es kam nur in ${percent}% deiner Wörter vor, ${better} dagegen in ${betterPercent}%.`,
  commonest: (letter, percent) => `${letter} kam in ${percent}% deiner Wörter vor: ein guter Anfang.`,
  missesByRound: 'Fehler pro Runde (x verloren)',
  againstPar: 'Du gegen Par (* Par oder besser)',
  calendar: 'Tageswörter (+ Sieg, x verloren)',
  bestExpeditions: 'Beste Expeditionen',
  parColumns: {rounds: 'Runden', misses: 'Fehler', par: 'Par'},
  decimal: (value) => value.toFixed(1).replace('.', ','),
  weekdays: ['Mo', 'Di', 'Mi', 'Do', 'Fr', 'Sa', 'So'],
  runWon: 'Krake besiegt',
  runLost: (leg) => `bis Etappe ${leg}`,
  wonByDifficulty: 'Siege nach Schwierigkeit',
  wonBySubject: 'Siege nach Thema',
  byDifficulty: 'Nach Schwierigkeit',
  bySubject: 'Nach Thema',
  wonOf: (won, played) => `${won} von ${played} gewonnen`,
};
