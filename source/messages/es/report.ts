import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const report: Messages['report'] = {
  empty: 'No hay informe: aún no se ha terminado ninguna partida.',
  emptyFor: (player) => `No hay informe: ${player} aún no ha terminado ninguna partida.`,
  unnamed: '(sin nombre)',
  list: (name, players, day) =>
    `${name}: ${count(players, {one: '# participante', other: '# participantes'})}, última partida: ${day}`,
  columns: {
    player: 'Nombre',
    won: 'Acertadas',
    hinted: 'Con ayudas',
    misses: 'Fallos',
    hints: 'Ayudas',
    wonLater: 'Recuperadas',
    lost: 'Pendientes',
    word: 'Más difíciles',
    lostBy: 'Fallada por',
    who: 'Quiénes',
  },
  unfinished: (name, words) =>
    `A medias: ${name} tiene ${count(words, {one: '# palabra', other: '# palabras'})} sin jugar.`,
  noList: (name) => `El informe no tiene ninguna lista llamada «${name}».`,
  noneMatch: 'No hay informe para esa selección.',
  outOf: (part, whole) => `${part} de ${whole}`,
  more: (others) => `y ${others} más`,
  noneLost: 'No se falló ninguna palabra ni hicieron falta ayudas.',
  key: 'Solo cuenta el primer intento con cada palabra. «Acertadas» no incluye las de «Con ayudas».',
};
