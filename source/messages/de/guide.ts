import type {Messages} from '../messages.ts';

export const guide: Messages['guide'] = {
  title: 'Hilfe',
  rules: [
    [
      'Ziel',
      'Finde das versteckte Wort, Buchstabe für Buchstabe. Jeder Treffer bringt dein Schiff näher zum Leuchtturm.',
    ],
    [
      'Leben',
      'Ein falscher Buchstabe oder eine falsche Lösung kostet ein Leben, und der Krake steigt. Ist kein Leben übrig, gewinnt er.',
    ],
    [
      'Tipps',
      'Ein Tipp kostet ein Leben, aber nie das letzte. Der erste zeigt den Hinweis, jeder weitere einen Buchstaben. Nicht jedes Spiel hat Tipps.',
    ],
    [
      'Par',
      'Auch der Computer rät dein Wort, ohne Hinweis. Par ist die Zahl seiner Fehler. Schaffst du weniger? Jeder Tipp zählt als Fehler.',
    ],
  ],
  keys: [
    ['a-z', 'Rate einen Buchstaben, oder klicke ihn an.'],
    ['Pfeile', 'Geh zu einem Buchstaben oder durch ein Menü. Enter wählt.'],
    ['Tab', 'Schreib die ganze Lösung.'],
    ['?', 'Kauf einen Tipp. Außerhalb einer Runde kommt die Hilfe, wie mit F1.'],
    ['1-5', 'Benutze auf einer Expedition ein Werkzeug.'],
    ['Esc', 'Mach Pause oder geh zurück. Dein Spiel bleibt erhalten.'],
  ],
};
