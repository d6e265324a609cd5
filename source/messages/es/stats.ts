import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const stats: Messages['stats'] = {
  title: 'Estadísticas',
  played: (rounds) => `Partidas ${rounds}`,
  won: (rounds, percent) => `Ganadas ${rounds}${percent === null ? '' : ` (${percent}%)`}`,
  streak: (wins) => `Racha ${wins}`,
  bestStreak: (wins) => `Mejor racha ${wins}`,
  daily: (played, won, streak) =>
    `Palabras del día: ${won} de ${played}, racha de ${count(streak, {one: '# día', other: '# días'})}`,
  expeditions: (played, won, best) => `Expediciones ganadas: ${won} de ${played}, récord ${best}`,
  atRank: (rank) => `en el rango ${rank}`,
  openRank: (rank, top) => `Rango ${rank} de ${top}`,
  empty: 'Tu diario espera su primera partida.',
  tooEarly: (letter, percent, better, betterPercent) =>
    `Pruebas pronto la ${letter}, pero solo estaba en el ${percent}% de tus palabras. La ${better}, en el ${betterPercent}%.`,
  commonest: (letter, percent) =>
    `La ${letter} estaba en el ${percent}% de tus palabras: es un buen comienzo.`,
  missesByRound: 'Fallos por partida (x perdida)',
  againstPar: 'Frente al par (* par o mejor)',
  calendar: 'Palabra del día (+ ganada, x perdida)',
  bestExpeditions: 'Mejores expediciones',
  words: 'Palabras en Práctica',
  weakest: 'Las que más te cuestan',
  wordColumns: {due: 'Hoy', learning: 'En curso', known: 'Sabidas'},
  wordCounts: (due, learning, known) =>
    `${due} para hoy, ${learning} en curso, ${count(known, {one: '# sabida', other: '# sabidas'})}`,
  parColumns: {rounds: 'Partidas', misses: 'Fallos', par: 'Par'},
  decimal: (value) => value.toFixed(1).replace('.', ','),
  weekdays: ['Lu', 'Ma', 'Mi', 'Ju', 'Vi', 'Sá', 'Do'],
  runWon: 'kraken vencido',
  runLost: (leg) => `naufragio, etapa ${leg}`,
  wonByDifficulty: 'Ganadas por nivel',
  wonBySubject: 'Ganadas por tema',
  byDifficulty: 'Por nivel',
  bySubject: 'Por tema',
  wonOf: (won, played) => `${count(won, {one: '# ganada', other: '# ganadas'})} de ${played}`,
};
