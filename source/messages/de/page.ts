export const page = {
  plain: 'Reiner Text, für Screenreader',
  pictures: 'Mit Bildern spielen',
  licences: 'Lizenzen',
  screen: 'Das Spiel. Umschalt-Tab verlässt es und führt zum reinen Text.',
  reply: 'Deine Antwort',
  send: 'Senden',
  copy: 'Kopieren',
  cannotRun:
    'Word Kraken läuft hier nicht. Öffne diese Datei in einem aktuellen Browser, in dem JavaScript und WebAssembly eingeschaltet sind.',
  downloaded: (name: string) => `In deinen Downloads: ${name}`,
  needsOut: 'Nenne die Datei, die geschrieben wird, etwa: word-kraken page --out word-kraken.html',
  needsList: 'Diese Optionen gelten für die Seite einer Lektion. Nenne auch eine Liste oder ein Thema.',
};
