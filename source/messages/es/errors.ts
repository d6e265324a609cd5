import type {Messages} from '../messages.ts';

export const errors: Messages['errors'] = {
  causes: {
    denied: 'permiso denegado',
    readOnly: 'el disco es de solo lectura',
    full: 'no queda espacio',
    folderInTheWay: 'hay una carpeta en su lugar',
    fileInTheWay: 'hay un archivo donde va una carpeta',
    notAFile: 'no es un archivo normal',
    noHome: 'no hay carpeta personal, así que define WORD_KRAKEN_HOME',
  },
  cannotWrite: (cause) => `No se puede escribir el resultado: ${cause}.`,
  historyUnreadable: (path, cause) =>
    `${path}: no se puede leer (${cause}). Corrígelo o indica otra carpeta en WORD_KRAKEN_HOME.`,
  historyUnsaved: (cause) => `No se puede guardar tu historial: ${cause}.`,
  missing: 'no existe ese archivo.',
  unreadable: (cause) => `no se puede leer (${cause}).`,
  tooLarge: (megabytes) => `ocupa más de ${megabytes} MB`,
  unsaved: (path, cause) => `No se puede guardar ${path}: ${cause}.`,
  savedAs: (path) => `Guardado como ${path}`,
  seeCheck: (path) => `Míralo con: word-kraken check "${path}"`,
  unnamedList: 'Mi lista',
};
