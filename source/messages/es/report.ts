import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const report: Messages['report'] = {
  empty: 'No hay informe: aún no se ha terminado ninguna partida.',
  emptyFor: (player) => `No hay informe: ${player} aún no ha terminado ninguna partida.`,
  unnamed: '(sin nombre)',
  list: (name, players, day) =>
    `${name}: ${count(players, {one: '# participante', other: '# participantes'})}, última partida: ${day}`,
  playerColumns: {
    player: 'Nombre',
    won: 'Ganadas',
    misses: 'Fallos',
    wonLater: 'Recuperadas',
    lost: 'Pendientes',
  },
  wordColumns: {word: 'Más perdidas', lostBy: 'Perdida por', who: 'Quiénes'},
  outOf: (part, whole) => `${part} de ${whole}`,
  more: (others) => `y ${others} más`,
  noneLost: 'No se perdió ninguna palabra.',
  key: '«Ganadas», «Fallos» y «Perdida por» cuentan el primer intento con cada palabra.',
};
