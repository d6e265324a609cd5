import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const preview: Messages['preview'] = {
  title: (name, words) => `${name}: ${count(words, {one: '# palabra', other: '# palabras'})}`,
  sample: (blanks, clue) => `Una ronda mostrará:  ${blanks}   ${clue}`,
  moreDoubts: (amount) => `(y ${amount} más)`,
  noWords: 'Aún no hay nada que jugar. Elige una columna de respuestas o recupera filas.',
  sameAs: (line) => `igual que la fila ${line}`,
  joins: (line) => `pista de la fila ${line}`,
  add: 'Añadirla', play: 'Jugar', columns: 'Columnas', rows: 'Filas',
  letters: (language) => `Letras: ${language}`,
  more: 'Más...',
  pickColumn: 'Elige una columna para decir qué contiene.',
  pickRow: 'Elige una fila para excluirla o recuperarla.',
  holds: (column, text) => `¿Qué contiene la columna ${column} («${text}»)?`,
  roles: {answer: 'Respuestas', clue: 'Pistas', pos: 'Categorías', subject: 'Temas', unused: 'Nada que jugar'},
  moreAnswers: 'Más respuestas', turn: 'Invertir la lista', turnNote: 'se adivinan las pistas', separator: 'Separador', encoding: 'Codificación', header: 'Encabezado', clueBelow: 'Pista debajo', onePerLine: 'Líneas o celdas enteras', nextTable: 'Otra tabla', laterRows: 'Otras filas',
  place: (place, total) => `${place} de ${total}`,
  yes: 'sí', no: 'no', other: 'Otra opción...',
  askSeparator: 'Escribe los signos que hay entre una palabra y su pista.',
  askEncoding: 'Escribe el nombre de una codificación, como koi8-r.',
  askRow: 'Escribe a partir de qué fila quieres ver la lista.',
  label: 'Escribe:',
};
