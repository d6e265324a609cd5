import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

const columnOf = (column: string | number): string =>
  typeof column === 'number' ? `Spalte ${column}` : `»${column}«`;

export const lists: Messages['lists'] = {
  file: {
    folder: 'ist ein Ordner. Gib eine Datei darin an.',
    missing: 'wurde nicht gefunden. Prüfe den Namen und den Ordner.',
    denied: 'lässt sich nicht lesen (keine Berechtigung).',
    unreadable: (cause) => `lässt sich nicht lesen (${cause}).`,
  },

  refuse: {
    tooLarge: (megabytes) => `ist größer als ${megabytes} MB. Teile die Datei in kleinere Listen auf.`,
    noWords: 'enthält keine Wörter. Schreib in jede Zeile ein Wort.',
    nothingPlayable: (line, reason) =>
      `enthält keine spielbaren Wörter. Zeile ${line}: ${reason}.\nSchreib in jede Zeile ein Wort oder nutze --answer-column N.`,
    unknownEncoding: (name) =>
      `lässt sich nicht als »${name}« lesen, denn diese Kodierung gibt es nicht. Versuch es mit utf-8, windows-1250, windows-1251, windows-1252, windows-1254 oder macroman.`,
    columnOutOfRange: (width, column) =>
      `hat nur ${count(width, {one: '# Spalte', other: '# Spalten'})}, also keine Spalte ${column}. Gib bei --answer-column oder --clue-column eine kleinere Zahl an.`,
    tooCostly:
      'braucht zu viel Zeit oder Speicher. Teile die Datei in kleinere Listen auf oder speichere sie als CSV.',
    oldEncoding: (sample) =>
      `hat eine alte Kodierung, die Buchstaben verfälscht (»${sample}«). Speichere die Datei als UTF-8 (in Excel: »CSV UTF-8«) oder nutze --encoding.`,
    binary: 'ist eine Binärdatei, kein Text. Speichere die Liste als reinen Text oder CSV.',
    pdf: 'ist ein PDF, kein Text. Kopiere die Wörter in eine Textdatei.',
    rtf: 'ist formatierter Text (RTF). Speichere ihn als .docx oder reinen Text (in TextEdit: Format > In reinen Text umwandeln).',
    oldSpreadsheet:
      'ist eine Tabelle in einem Format, das das Spiel nicht liest. Öffne sie und speichere sie als CSV oder .xlsx.',
    oldDocument:
      'ist ein Dokument in einem Format, das das Spiel nicht liest. Öffne es und speichere es als reinen Text oder .docx.',
    archive:
      'ist eine Tabelle, ein Dokument oder ein Archiv, kein Text. Öffne die Datei und speichere sie als CSV oder reinen Text.',
    password:
      'ist durch ein Passwort geschützt. Öffne die Datei und speichere sie ohne Passwort oder als CSV.',
    webPage:
      'ist eine Webseite oder XML, aber kein kvtml. Kopiere die Wörter in eine Textdatei oder speichere sie als CSV.',
    yaml: 'ist YAML, und das liest das Spiel nicht. Speichere die Liste als JSON oder CSV oder als .txt-Datei mit einem Wort pro Zeile.',
    code: 'ist Programmcode, keine Wortliste. Kopiere die Wörter in eine Textdatei oder speichere sie als JSON.',
    badJson: 'ist kein gültiges JSON. Korrigiere die Datei oder schreib in jede Zeile ein Wort.',
    damaged:
      'ist beschädigt oder unvollständig. Exportiere die Datei neu oder öffne sie und speichere sie als CSV.',
    unpacksTooLarge: (megabytes) =>
      `ist entpackt größer als ${megabytes} MB. Teile die Datei in kleinere Listen auf.`,
  },

  answerFaults: {
    empty: 'ist leer',
    tooLong: 'ist länger als 80 Zeichen',
    garbled: 'enthält ein unlesbares Zeichen',
    foreignScript: 'ist nicht lateinisch, griechisch oder kyrillisch geschrieben',
    noLetters: 'hat keinen Buchstaben zum Raten',
  },

  skip: {
    likeComment: 'beginnt mit # und gilt als Kommentar',
    formula: 'ist eine Formel ohne Ergebnis; öffne die Datei in einer Tabellenkalkulation und speichere sie',
    truth: 'ist ein Wahrheitswert der Tabelle; schreib das Wort mit einem Apostroph davor',
    prose: 'sieht aus wie Fließtext, nicht wie ein Wort der Liste',
    detail: 'sieht aus wie eine Anmerkung zum Wort darüber',
    aside: 'gehört zu den Angaben über die Liste, etwa zum Inhaltsverzeichnis oder zur Lizenz',
    openQuote: 'hat ein offenes Anführungszeichen; schließe oder lösche es',
    openEntry: 'steht in einem Eintrag, der nicht geschlossen wird',
    deactivated: 'ist deaktiviert',
    picture: 'verdeckt einen Teil eines Bildes, kein Wort',
    noAnswer: 'hat nichts in der Spalte der Lösungen',
  },
  marks: {
    header: 'Kopfzeile',
    title: 'Titel',
    heading: 'Überschrift',
    comment: 'Kommentar',
    blank: 'ohne Buchstaben',
    below: 'Hinweis zur Zeile darüber',
    leftOut: 'ausgelassen',
  },
  reason: (text, fault, sheet) => `»${text}« ${fault}${sheet ? ` (Blatt »${sheet}«)` : ''}`,
  repeat: (line) => `steht schon in Zeile ${line}`,
  joined: (line) => `ergänzt den Hinweis in Zeile ${line}`,
  progress: (name, rows, seconds) =>
    `${name} wird gelesen: ${rows > 0 ? `${rows} Zeilen, ` : ''}${seconds} s`,
  summary: ({words, answers, clues, skipped, language}) =>
    `${[
      `${words} ${words === 1 ? 'Wort' : 'Wörter'}${answers ? ` aus ${columnOf(answers)}` : ''}`,
      clues && `Hinweise aus ${columnOf(clues)}`,
      language && `Alphabet: ${new Intl.DisplayNames('de', {type: 'language'}).of(language)}`,
      skipped > 0 && `${skipped} ausgelassen`,
    ]
      .filter(Boolean)
      .join(', ')}.`,

  doubt: {
    encoding: (name, sample) =>
      `Der Text ist kein Unicode. Er wird als ${name} gelesen; das ergibt »${sample}«.`,
    answerColumn: (column, name) => `Die Lösungen kommen aus Spalte ${column} (»${name}«).`,
    unusedColumn: (column, name) => `Spalte ${column} (»${name}«) wird nicht genutzt.`,
    allAnswers: 'Jedes Wort einer Zeile gilt als Lösung, keines als Hinweis.',
    header: (line, text) => `Zeile ${line} (»${text}«) gilt als Kopfzeile.`,
    mayBeHeader: (line, text) => `Zeile ${line} (»${text}«) wird gespielt, könnte aber eine Kopfzeile sein.`,
    heading: (line, text) => `Zeile ${line} (»${text}«) gilt als Überschrift.`,
    oddRow: (line, text) => `Zeile ${line} (»${text}«) wird gespielt, weicht aber von den anderen ab.`,
    keptWhole: (line, text) => `Zeile ${line} (»${text}«) wird ganz gespielt, ohne Hinweis.`,
    someCut: (line, text) => `Zeile ${line} (»${text}«) gilt als Wort mit Hinweis.`,
    clueBelow: (line, text) => `Zeile ${line} (»${text}«) gilt als Hinweis zur Zeile darüber.`,
    report: 'Das ist ein Bericht mit Ergebnissen. Nur die Wörter werden übernommen, keine Namen.',
    leftOut: (line, reason, more) =>
      `Zeile ${line} wird ausgelassen${more > 0 ? ` (und noch ${more})` : ''}: ${reason}.`,
  },

  layout: {
    formats: {
      text: 'Es ist Text.',
      workbook: 'Es ist eine Arbeitsmappe. Die Zeilen werden pro Blatt gezählt.',
      word: 'Es ist ein Word-Dokument. Absätze und Tabellenzeilen zählen als Zeilen.',
      markdown: 'Es ist Markdown.',
      json: 'Es ist JSON. Jeder Eintrag zählt als Zeile.',
      anki: 'Es ist ein Anki-Stapel. Jede Notiz zählt als Zeile.',
      kvtml: 'Es ist eine KHangMan-Datei (kvtml). Ihr Titel ist das Thema, jede Sprache eine Spalte.',
    },
    encoding: (name) => `Die Kodierung ist ${name}.`,
    hidden: 'Ausgeblendete Blätter, Zeilen und Spalten werden ausgelassen.',
    table: (first, last, sheet) => `Zeilen ${first} bis ${last}${sheet && ` im Blatt »${sheet}«`}:`,
    separator: (name) => `Trennzeichen: ${name}.`,
    separators: {
      '\t': 'Tabulator',
      ',': 'Komma',
      ';': 'Semikolon',
      '|': 'senkrechter Strich',
      ' ': 'Leerzeichen',
      none: 'keines',
      dash: 'Gedankenstrich',
      colon: 'Doppelpunkt',
      equals: 'Gleichheitszeichen oder Pfeil',
      tabs: 'Tabulatoren',
      script: 'Wechsel der Schrift',
      brackets: 'Klammern',
      bold: 'Ende des Fettdrucks',
      pos: 'Wortart',
      dictionary: '»Wort Wortart : Erklärung«',
      gaps: 'große Lücke oder Schrägstrich',
      numbers: 'Nummern',
      list: '»Name: Wort, Wort«',
    },
    pairings: {
      clueBelow: 'Jedes Wort hat seinen Hinweis in der nächsten Zeile.',
      labels: 'Jeder Eintrag hat mehrere Zeilen, deren Beschriftungen die Spalten benennen.',
    },
    marked: (lines, mark) => `${lines.length > 1 ? 'Zeilen' : 'Zeile'} ${lines.join(', ')}: ${mark}.`,
    column: (column, name, role) => `Spalte ${column}${name && ` (»${name}«)`}: ${role}.`,
    roles: {
      answer: 'Lösung',
      clue: 'Hinweis',
      pos: 'Wortart',
      subject: 'Thema',
      language: 'Sprache',
      unused: 'ungenutzt',
    },
  },

  report: {
    layout: 'So wurde die Datei gelesen:',
    doubts: 'Zweifel:',
    remedy:
      'Spiel die Datei, um das in der Vorschau zu korrigieren, oder nutze --answer-column, --clue-column, --separator, --skip-rows, --clue-below, --one-per-line oder --encoding.',
    subjects: (amount) => count(amount, {one: '# Thema:', other: '# Themen:'}),
    more: (amount) => `und noch ${amount}`,
    allWords: 'Die Wörter:',
    someWords: 'Die ersten vier Wörter und das letzte:',
    details: {
      pos: (text) => `Wortart: ${text}`,
      clue: (text) => `Hinweis: ${text}`,
      subject: (text) => `Thema: ${text}`,
    },
    skipped: 'Ausgelassen:',
    nothingSkipped: 'Nichts wurde ausgelassen.',
    skippedLine: (line, reason) => `Zeile ${line}: ${reason}`,
    moreSkipped: (amount, listed) => `und noch ${amount}; --json zeigt insgesamt ${listed}`,
  },
};
