import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const errors: Messages['errors'] = {
  causes: {
    denied: 'permiso denegado',
    readOnly: 'el disco es de solo lectura',
    full: 'el disco está lleno',
    folderInTheWay: 'hay una carpeta en su lugar',
    fileInTheWay: 'hay un archivo donde va una carpeta',
  },
  cannotWrite: (cause) => `No se puede escribir el resultado: ${cause}.`,
  historyUnreadable: (path, cause) =>
    `${path}: no se puede leer (${cause}). Corrígelo o indica otra carpeta en WORD_KRAKEN_HOME.`,
  historyUnsaved: (cause) => `No se puede guardar tu historial: ${cause}.`,
  notAFile: (name) => `${name}: no es un archivo normal.`,
  listNotice: (skipped, path) =>
    `${skipped > 0 ? count(skipped, {one: 'Se omitió # línea', other: 'Se omitieron # líneas'}) : 'Hubo que deducir el formato'}. Consulta: word-kraken check "${path}"`,
  unnamedList: 'Mi lista',
};
