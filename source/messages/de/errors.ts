import type {Messages} from '../messages.ts';

export const errors: Messages['errors'] = {
  causes: {
    denied: 'keine Berechtigung',
    readOnly: 'Datenträger schreibgeschützt',
    full: 'es ist kein Platz mehr frei',
    folderInTheWay: 'Ordner im Weg',
    fileInTheWay: 'Datei im Weg',
    notAFile: 'das ist keine gewöhnliche Datei',
    noHome: 'es gibt keinen Benutzerordner, setze also WORD_KRAKEN_HOME',
  },
  cannotWrite: (cause) => `Die Ausgabe lässt sich nicht schreiben: ${cause}.`,
  historyUnreadable: (path, cause) =>
    `${path}: lässt sich nicht lesen (${cause}). Behebe das oder setze WORD_KRAKEN_HOME auf einen anderen Ordner.`,
  historyUnsaved: (cause) => `Dein Verlauf lässt sich nicht speichern: ${cause}.`,
  missing: 'Diese Datei gibt es nicht.',
  unreadable: (cause) => `ist nicht lesbar (${cause}).`,
  tooLarge: (megabytes) => `sie ist größer als ${megabytes} MB`,
  unsaved: (path, cause) => `${path} lässt sich nicht speichern: ${cause}.`,
  savedAs: (path) => `Gespeichert als ${path}`,
  seeCheck: (path) => `Siehe: word-kraken check "${path}"`,
  unnamedList: 'Meine Liste',
};
