import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const errors: Messages['errors'] = {
  causes: {
    denied: 'keine Berechtigung',
    readOnly: 'Datenträger schreibgeschützt',
    full: 'Datenträger voll',
    folderInTheWay: 'Ordner im Weg',
    fileInTheWay: 'Datei im Weg',
  },
  cannotWrite: (cause) => `Die Ausgabe lässt sich nicht schreiben: ${cause}.`,
  historyUnreadable: (path, cause) =>
    `${path}: lässt sich nicht lesen (${cause}). Behebe das oder setze WORD_KRAKEN_HOME auf einen anderen Ordner.`,
  historyUnsaved: (cause) => `Dein Verlauf lässt sich nicht speichern: ${cause}.`,
  notAFile: (name) => `${name}: ist keine gewöhnliche Datei.`,
  listNotice: (skipped, path) =>
    `${skipped > 0 ? count(skipped, {one: '# Zeile wurde ausgelassen', other: '# Zeilen wurden ausgelassen'}) : 'Der Aufbau wurde geraten'}. Mehr dazu: word-kraken check "${path}"`,
  unnamedList: 'Meine Liste',
};
