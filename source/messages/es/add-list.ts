import type {Messages} from '../messages.ts';

export const addList: Messages['addList'] = {
  row: 'Añadir lista...',
  rowNote: 'Trae tus palabras: hoja de cálculo, archivo de Word, mazo o texto.',
  title: 'Añadir una lista',
  browse: 'Elige un archivo o arrástralo aquí.',
  folderUp: '.. (subir una carpeta)',
  typePath: 'Escribir una ruta...',
  askPath: 'Escribe la ruta de un archivo o de una carpeta, o arrástralo aquí.',
  pathLabel: 'Ruta:',
  anyLetters: 'cualquier idioma',
  chooseLetters: 'El idioma de la lista',
  otherLetters: 'Otro...',
  askLetters: 'Escribe el código del idioma, como lv para el letón.',
  lettersLabel: 'Código:',
  exists: (name) => `Ya hay una lista llamada ${name}.`,
  keepBoth: 'Guardar las dos',
  replace: 'Reemplazarla',
  unsaved: (cause) => `No se puede guardar la lista: ${cause}.`,
};
