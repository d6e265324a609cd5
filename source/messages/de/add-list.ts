import type {Messages} from '../messages.ts';

export const addList: Messages['addList'] = {
  row: 'Neue Liste...',
  rowNote: 'Eigene Wörter aus Tabelle oder Text.',
  title: 'Neue Liste',
  browse: 'Wähle eine Datei oder zieh sie in dieses Fenster.',
  folderUp: '.. (einen Ordner höher)',
  typePath: 'Pfad eingeben...',
  askPath: 'Gib den Pfad einer Datei oder eines Ordners ein oder zieh sie hierher.',
  pathLabel: 'Pfad:',
  anyLetters: 'jede Sprache',
  chooseLetters: 'Sprache der Liste',
  otherLetters: 'Andere...',
  askLetters: 'Gib das Kürzel der Sprache ein, etwa lv für Lettisch.',
  lettersLabel: 'Kürzel:',
  exists: (name) => `Es gibt schon eine Liste namens ${name}.`,
  keepBoth: 'Beide behalten',
  replace: 'Ersetzen',
  unsaved: (cause) => `Die Liste lässt sich nicht speichern: ${cause}.`,
};
