import type {Messages} from '../messages.ts';
import {all, count} from './grammar.ts';

const columnOf = (column: number, name: string | null): string =>
  name === null ? `Spalte ${column}` : `Spalte ${column} (»${name}«)`;

export const lists: Messages['lists'] = {
  file: {
    tooLarge: (megabytes) => `ist größer als ${megabytes} MB. Teile die Datei in kleinere Listen auf.`,
    folder: 'ist ein Ordner. Gib eine Datei darin an.',
    missing: 'wurde nicht gefunden. Prüfe den Namen und den Ordner.',
    denied: 'lässt sich nicht lesen (keine Berechtigung).',
    unreadable: (cause) => `lässt sich nicht lesen (${cause}).`,
    noSeededWords: 'enthält keine Wörter. Schreib in jede Zeile ein Wort.',
  },
  unknownEncoding: (name) =>
    `Die Kodierung »${name}« gibt es nicht. Versuch es mit utf-8, windows-1250, windows-1251, windows-1252, windows-1254 oder macroman.`,

  refuse: {
    noWords: 'enthält keine Wörter. Schreib in jede Zeile ein Wort.',
    nothingPlayable: (line, reason) =>
      `enthält keine spielbaren Wörter. Zeile ${line}: ${reason}.\nSchreib in jede Zeile ein Wort oder nutze --answer-column N.`,
    columnOutOfRange: (width, column) =>
      `hat nur ${count(width, {one: '# Spalte', other: '# Spalten'})}, darum geht --answer-column ${column} nicht. Wähle eine kleinere Zahl.`,
    phrasesOrClues:
      'könnte pro Zeile einen ganzen Satz enthalten oder aber Wort, Komma und Hinweis.\n' +
      'Schreib »Phrase« oder »Wort,Hinweis« als erste Zeile darüber oder nutze --one-per-line oder --answer-column 1.',
    listOrClues: (name) =>
      `könnte unter »${name}« eine Liste oder Hinweise enthalten.\n` +
      'Bei Listen: Setze hinter jede Überschrift einen Doppelpunkt. Bei Hinweisen: Nenne die Spalten »Wort« und »Hinweis« oder nutze --answer-column N.',
    columnsOrAnswers: (width) =>
      `hat ${width} Wörter pro Zeile. Das können Spalten sein oder lauter Lösungen.\n` +
      'Schreib »Wort« über die Lösungen, setze jede in eine eigene Zeile oder nutze --answer-column N.',
    headingOrAnswer: (name) =>
      `könnte »${name}« als Überschrift oder als Lösung enthalten.\n` +
      'Setze jede Überschrift in eine eigene Zeile. Bei Lösungen: Schreib »Wort: Hinweis« als erste Zeile darüber oder nutze --answer-column 1.',
    unknownSeparator: (name) =>
      `nennt ein unbekanntes Trennzeichen: »${name}«. Exportiere die Liste mit Tabulatoren oder Kommas.`,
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
    tooManyCells: (millions) =>
      `hat über ${count(millions, {one: '# Million', other: '# Millionen'})} Zeilen oder Zellen. Teile die Datei in kleinere Listen auf.`,
  },

  answerFaults: {
    empty: 'ist leer',
    tooLong: 'ist länger als 80 Zeichen',
    garbled: 'enthält ein unlesbares Zeichen',
    foreignScript: 'ist nicht lateinisch, griechisch oder kyrillisch geschrieben',
    noLetters: 'hat keinen Buchstaben zum Raten',
  },

  skip: {
    reason: (text, fault) => `»${text}« ${fault}`,
    inSheet: (reason, sheet) => `${reason} (Blatt »${sheet}«)`,
    repeat: (line) => `steht schon in Zeile ${line}`,
    title: 'sieht aus wie ein Titel; zum Spielen weiter unten einordnen',
    header: 'sieht aus wie eine Kopfzeile; zum Spielen weiter unten einordnen',
    instruction: 'sieht aus wie eine Anweisung; zum Spielen das letzte Satzzeichen löschen',
    formField: 'ist ein Feld zum Ausfüllen',
    prose: 'sieht aus wie Fließtext, nicht wie ein Wort der Liste',
    detail: 'sieht aus wie eine Anmerkung zum Wort darüber',
    aside: 'gehört zu den Angaben über die Liste, etwa zum Inhaltsverzeichnis oder zur Lizenz',
    comment: 'beginnt mit # und gilt als Kommentar; zum Spielen in Anführungszeichen setzen',
    noSeparator: 'hat nicht das Trennzeichen der anderen Zeilen; gehört es zu einem Hinweis?',
    noAnswer: (column) => `hat keine Lösung in Spalte ${column}`,
    tooManyColumns: 'hat zu viele Spalten; setze Text mit Komma in Anführungszeichen',
    openQuote: 'hat ein offenes Anführungszeichen; schließe oder lösche es',
    openEntry: 'steht in einem Eintrag, der nicht geschlossen wird',
    deactivated: 'ist deaktiviert',
    picture: 'verdeckt einen Teil eines Bildes, kein Wort',
    hiddenSheet: 'ist ein ausgeblendetes Blatt',
  },

  onLines: (sentence, lines, total) => {
    const more = total > lines.length ? [`${total - lines.length} weitere`] : [];
    return `${sentence}: ${count(total, {one: 'Zeile', other: 'Zeilen'})} ${all([...lines.map(String), ...more])}.`;
  },
  headings: 'Überschriften werden nicht gespielt; gibt es mehrere, werden sie zu Themen',
  listsInColumns: 'Jede Spalte ist eine eigene Liste, und ihre Überschrift ist das Thema.',
  headerPlayed:
    'Die erste Zeile wird gespielt; ist sie eine Kopfzeile, schreib »Wort« über die Antworten und »Hinweis« über die Hinweise',

  note: {
    encoding: (name) => `Die Kodierung ist ${name}.`,
    mixedEncoding: (name) => `UTF-8 gemischt mit ${name}`,
    formats: {
      workbook: 'Es ist eine Arbeitsmappe. Die Zeilen werden pro Blatt gezählt.',
      word: 'Es ist ein Word-Dokument. Absätze und Tabellenzeilen zählen als Zeilen.',
      markdown: 'Es ist Markdown.',
      json: 'Es ist JSON. Jeder Eintrag zählt als Zeile.',
      anki: 'Es ist ein Anki-Stapel. Jede Notiz zählt als Zeile.',
      kvtml: 'Es ist eine KHangMan-Datei (kvtml). Ihr Titel ist das Thema, jede Sprache eine Spalte.',
    },
    plain: 'Es ist eine einfache Liste mit einer Lösung pro Zeile.',
    table: (separator) => `Es ist eine Tabelle mit ${separator} zwischen den Spalten.`,
    separators: {tab: 'Tabulatoren', pipe: 'senkrechten Strichen', semicolon: 'Semikolons', comma: 'Kommas'},
    pairs: 'Es ist eine Liste mit Wort und Hinweis in jeder Zeile.',
    dictionary: 'Es ist eine Liste mit Zeilen der Form »Wort Wortart : Erklärung«.',
    labelled: 'Jeder Eintrag hat mehrere Zeilen, deren Beschriftungen die Spalten benennen.',
    html: 'HTML-Tags werden entfernt.',
    title: (line, text) => `Zeile ${line} (»${text}«) ist ein Titel.`,
    header: (line, text) => `Zeile ${line} (»${text}«) ist die Kopfzeile.`,
    roles: {answer: 'Lösungen', pos: 'Wortarten', clue: 'Hinweise', subject: 'Themen'},
    column: (column, name, role) => `${columnOf(column, name)} enthält die ${role}.`,
    ignored: (column, name) => `${columnOf(column, name)} wird ignoriert.`,
    ignoredKey: (name) => `Der Schlüssel »${name}« wird ignoriert.`,
    headerAgain: 'Die Kopfzeile wiederholt sich',
    comments: 'Kommentare werden ausgelassen',
    rules: 'Trennlinien werden ausgelassen',
    runsOn: 'Eine Zelle in Anführungszeichen geht über mehrere Zeilen',
    punctuation: 'Satzzeichen bleiben Teil der Lösung und leiten keinen Hinweis ein',
    cutShort: {
      pos: (length) => `Wortarten mit mehr als ${length} Zeichen werden gekürzt`,
      clue: (length) => `Hinweise mit mehr als ${length} Zeichen werden gekürzt`,
      subject: (length) => `Themen mit mehr als ${length} Zeichen werden gekürzt`,
    },
  },

  guess: {
    encoding: (name, sample) =>
      `Die Kodierung ist vermutlich ${name}; das ergibt »${sample}«. Stimmt das nicht, nutze --encoding oder speichere als UTF-8.`,
    answerColumn: (column) =>
      `Die Lösungen kommen aus Spalte ${column}. Stimmt das nicht, nutze --answer-column.`,
    severalOnALine: 'Jedes Wort einer Zeile gilt als Lösung, keines als Hinweis.',
    cardsOnOneLine: 'Die einzige Zeile wird an den Semikolons in Karten geteilt; jede zählt hier als Zeile.',
    allDeactivated: 'Alle Einträge sind deaktiviert. Das ist wohl ein Versehen, darum werden alle gespielt.',
    header: 'Die erste Zeile gilt als Kopfzeile',
    title: 'Ein Titel wird ausgelassen',
    oddLine:
      'Eine Zeile, die von den anderen abweicht, wird gespielt; ist sie Titel oder Notiz, lösch sie oder setze einen Doppelpunkt dahinter',
    pairsPlayed:
      'Die Zeilen stehen paarweise und werden alle gespielt. Ist die zweite ein Hinweis, setze sie mit einem Strich hinter die erste.',
    languages: 'Jede Sprache gilt als eigenes Thema, keine als Hinweise zu einer anderen.',
    secondColumn: 'In der zweiten Spalte stehen vermutlich Hinweise, keine weiteren Wörter',
    label: 'Text vor einem Doppelpunkt gilt als Überschrift',
    clueBelow: 'Eine Zeile gilt als Hinweis zum Wort darüber',
    clueRunsOn: 'Eine Zeile ohne Tabulator gilt als Fortsetzung des Hinweises darüber',
    noSeparator: 'Eine Zeile ohne Trennzeichen wird gespielt, könnte aber zu einem Hinweis gehören',
    oddClue: 'Die Zeile wird als Wort mit Hinweis gelesen',
    oddPos: 'Das letzte Wort vor dem Doppelpunkt gilt als Wortart, obwohl es keine übliche ist',
  },

  report: {
    summary: (name, words, clues, skipped) =>
      `${name}: ${count(words, {one: '# Wort', other: '# Wörter'})} zum Spielen, ${clues} mit Hinweis, ${skipped} ausgelassen.`,
    notes: 'So wurde die Datei gelesen:',
    guesses: 'Vermutungen (--one-per-line oder --answer-column N hat Vorrang):',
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
