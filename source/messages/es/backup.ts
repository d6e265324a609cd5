import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const backup: Messages['backup'] = {
  save: {
    label: 'Guardar los datos',
    note: 'Un archivo con partidas, listas y ajustes, para guardarlo o llevártelo.',
  },
  load: {label: 'Cargar datos', note: 'Añade lo que hay en uno de esos archivos. Nada cuenta dos veces.'},
  notOurs: 'Ese archivo no se hizo con «Guardar los datos», o está dañado.',
  newer: 'Ese archivo es de un Word Kraken más reciente. Actualiza el juego para cargarlo.',
  failed: (cause) => `No se pueden copiar los datos: ${cause}.`,
  loaded: (rounds, lists) =>
    `Se ha añadido: ${count(rounds, {one: '# partida', other: '# partidas'})} y ${count(lists, {one: '# lista', other: '# listas'})}.`,
};
