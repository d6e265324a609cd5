import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const stats: Messages['stats'] = {
  title: 'Statistiques',
  played: (rounds) => `Parties ${rounds}`,
  won: (rounds, percent) => `Gagnées ${rounds}${percent === null ? '' : ` (${percent} %)`}`,
  streak: (wins) => `Série ${wins}`,
  bestStreak: (wins) => `Meilleure série ${wins}`,
  daily: (played, won, streak) =>
    `Mots du jour : ${won} sur ${played}, série de ${count(streak, {one: '# jour', other: '# jours'})}`,
  expeditions: (played, won, best) => `Expéditions gagnées : ${won} sur ${played}, record ${best}`,
  atRank: (rank) => `au rang ${rank}`,
  openRank: (rank, top) => `Rang ${rank} sur ${top}`,
  empty: 'Ton journal attend sa première partie.',
  tooEarly: (letter, percent, better, betterPercent) =>
    `Tu joues tôt le ${letter}, présent dans ${percent} % de tes mots seulement, contre ${betterPercent} % pour le ${better}.`,
  commonest: (letter, percent) => `Le ${letter} était dans ${percent} % de tes mots : un bon premier essai.`,
  missesByRound: 'Erreurs par partie (x perdue)',
  againstPar: 'Face au par (* égalé ou battu)',
  calendar: 'Mots du jour (+ trouvé, x manqué)',
  bestExpeditions: 'Meilleures expéditions',
  words: 'Mots en révision',
  weakest: 'Mots les plus fragiles',
  wordColumns: {due: 'À revoir', learning: 'En cours', known: 'Acquis'},
  wordCounts: (due, learning, known) => `${due} à revoir, ${learning} en cours, ${known} acquis`,
  parColumns: {rounds: 'Parties', misses: 'Erreurs', par: 'Par'},
  decimal: (value) => value.toFixed(1).replace('.', ','),
  weekdays: ['Lu', 'Ma', 'Me', 'Je', 'Ve', 'Sa', 'Di'],
  runWon: 'kraken battu',
  runLost: (leg) => `coulé, étape ${leg}`,
  wonByDifficulty: 'Victoires par niveau',
  wonBySubject: 'Victoires par thème',
  byDifficulty: 'Par niveau',
  bySubject: 'Par thème',
  wonOf: (won, played) => `${count(won, {one: '# gagnée', other: '# gagnées'})} sur ${played}`,
};
