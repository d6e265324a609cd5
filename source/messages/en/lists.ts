import {all, count} from './grammar.ts';

const columnOf = (column: number, name: string | null): string =>
  name === null ? `Column ${column}` : `Column ${column} ("${name}")`;

/** What the reader of word lists, and `check`, say. */
export const lists = {
  /** These and `refuse` follow the file's name and a colon. */
  file: {
    tooLarge: (megabytes: number): string => `is larger than ${megabytes} MB. Split it into smaller lists.`,
    folder: 'is a folder. Name a file inside it.',
    missing: 'no such file. Check its name and folder.',
    denied: 'cannot be read (permission denied).',
    unreadable: (cause: string): string => `cannot be read (${cause}).`,
    noSeededWords: 'holds no words. Put one word on each line.',
  },
  unknownEncoding: (name: string): string =>
    `There is no encoding "${name}". Try utf-8, windows-1250, windows-1251, windows-1252, windows-1254 or macroman.`,

  refuse: {
    noWords: 'holds no words. Write one word on each line.',
    nothingPlayable: (line: number, reason: string): string =>
      `holds no words that can be played: on line ${line}, ${reason}.\nWrite one word on each line, or use --answer-column N.`,
    columnOutOfRange: (width: number, column: number): string =>
      `has ${count(width, {one: '# column', other: '# columns'})}, so --answer-column ${column} is out of range. Choose a lower number.`,
    phrasesOrClues:
      'could hold whole phrases, or a word, a comma and a clue on each line.\n' +
      'Add a first line that says "Phrases" or "Word,Clue", or use --one-per-line or --answer-column 1.',
    listOrClues: (name: string): string =>
      `may have a list or clues under "${name}".\n` +
      'For lists, end each heading with a colon. For clues, head the columns "Word" and "Clue", or use --answer-column N.',
    columnsOrAnswers: (width: number): string =>
      `has ${width} words on each line, which may be columns or all answers.\n` +
      'Add a first row with "Word" over the answers, put one on each line, or use --answer-column N.',
    headingOrAnswer: (name: string): string =>
      `may have "${name}" as a heading or an answer.\n` +
      'Put each heading on a line of its own. For answers, add a first line "Word: Clue", or use --answer-column 1.',
    unknownSeparator: (name: string): string =>
      `names an unknown separator, "${name}". Export it with tabs or commas.`,
    oldEncoding: (sample: string): string =>
      `is in an old encoding that garbles its letters ("${sample}"). Save it as UTF-8 (in Excel: "CSV UTF-8"), or use --encoding.`,
    binary: 'is a binary file, not text. Save the list as plain text or CSV.',
    pdf: 'is a PDF, not text. Copy its words into a text file.',
    rtf: 'is rich text (RTF). Save it as .docx or plain text (in TextEdit: Format > Make Plain Text).',
    oldSpreadsheet: 'is a spreadsheet in a format that is not read. Open it and save as CSV or .xlsx.',
    oldDocument: 'is a document in a format that is not read. Open it and save as plain text or .docx.',
    archive: 'is a spreadsheet, document or archive, not text. Open it and save as CSV or plain text.',
    password: 'is protected by a password. Open it and save a copy without one, or save as CSV.',
    webPage: 'is a web page or XML, but not kvtml. Copy its words into a text file, or save as CSV.',
    yaml: 'is YAML, which is not read. Save it as JSON or CSV, or write one word on each line of a .txt file.',
    code: 'is program code, not a word list. Copy its words into a text file, or save them as JSON.',
    badJson: 'is not valid JSON. Mend it, or write one word on each line.',
    damaged: 'is damaged or incomplete. Export it again, or open it and save as CSV.',
    unpacksTooLarge: (megabytes: number): string =>
      `is larger than ${megabytes} MB when unpacked. Split it into smaller lists.`,
    tooManyCells: (millions: number): string =>
      `has over ${millions} million lines or cells. Split it into smaller lists.`,
  },

  /** Why nobody could win an answer. Each follows the answer, or "That secret". */
  answerFaults: {
    empty: 'is empty',
    tooLong: 'is longer than 80 characters',
    garbled: 'is spoilt by a character that could not be read',
    foreignScript: 'is written with letters that are not Latin, Greek or Cyrillic',
    noLetters: 'is without a letter to guess',
  },

  /** Why a line is not played. Each follows the line's text. */
  skip: {
    reason: (text: string, fault: string): string => `"${text}" ${fault}`,
    inSheet: (reason: string, sheet: string): string => `${reason} (sheet "${sheet}")`,
    repeat: (line: number): string => `is already on line ${line}`,
    title: 'looks like a title; to play it, move it down the list',
    header: 'looks like a header; to play it, move it down the list',
    instruction: 'looks like an instruction; to play it, remove its last mark',
    formField: 'is a blank to fill in',
    prose: 'looks like prose, not a word of the list',
    detail: 'looks like a note on the word above it',
    aside: 'is in a part about the list, such as its contents or licence',
    comment: 'starts with #, which makes it a comment; to play it, put it in quotes',
    noSeparator: 'lacks the separator of the other lines; is it part of a clue?',
    noAnswer: (column: number): string => `has no answer in column ${column}`,
    tooManyColumns: 'has too many columns; put quotes round text with a comma',
    openQuote: 'has a quote mark that never closes; close it or remove it',
    openEntry: 'is in an entry that never closes',
    deactivated: 'is deactivated',
    picture: 'hides part of a picture, not a word',
    hiddenSheet: 'is a hidden sheet',
  },

  /** Adds the lines that a sentence is about. Such sentences have no full stop of their own. */
  onLines: (sentence: string, lines: readonly number[], total: number): string => {
    const more = total > lines.length ? [`${total - lines.length} more`] : [];
    return `${sentence}: ${total > 1 ? 'lines' : 'line'} ${all([...lines.map(String), ...more])}.`;
  },
  headings: 'Headings are not played, and two or more become subjects',
  listsInColumns: 'Each column is a list of its own, and its heading is the subject.',
  headerPlayed:
    'The first row is played; if it is a header, write "Word" over the answers and "Clue" over the clues',

  note: {
    encoding: (name: string): string => `The text is ${name}.`,
    mixedEncoding: (name: string): string => `UTF-8 mixed with ${name}`,
    formats: {
      workbook: 'It is a workbook. Line numbers count the rows of each sheet.',
      word: 'It is a Word document. Line numbers count its paragraphs and table rows.',
      markdown: 'It is Markdown.',
      json: 'It is JSON. Line numbers count its items.',
      anki: 'It is an Anki deck. Line numbers count its notes.',
      kvtml: 'It is a KHangMan (kvtml) file. Its title is the subject, and each language is a column.',
    },
    plain: 'It is a plain list, with one answer on each line.',
    table: (separator: string): string => `It is a table with ${separator} between columns.`,
    separators: {tab: 'a tab', pipe: 'a pipe', semicolon: 'a semicolon', comma: 'a comma'},
    pairs: 'It is a list with a word and its clue on each line.',
    dictionary: 'It is a list of "word Pos : definition" lines.',
    labelled: 'Each entry takes several lines, whose labels name the columns.',
    html: 'HTML tags are removed.',
    title: (line: number, text: string): string => `Line ${line}, "${text}", is a title.`,
    header: (line: number, text: string): string => `Line ${line}, "${text}", is the header.`,
    roles: {answer: 'answers', pos: 'parts of speech', clue: 'clues', subject: 'subjects'},
    column: (column: number, name: string | null, role: string): string =>
      `${columnOf(column, name)} holds the ${role}.`,
    ignored: (column: number, name: string | null): string => `${columnOf(column, name)} is ignored.`,
    ignoredKey: (name: string): string => `The key "${name}" is ignored.`,
    headerAgain: 'The header comes again',
    comments: 'Comments are passed over',
    rules: 'Ruled lines are passed over',
    runsOn: 'A cell in quotes runs on over the next lines',
    punctuation: 'Punctuation is kept as part of the answer, and does not start a clue',
    cutShort: {
      pos: (length: number): string => `Parts of speech over ${length} characters are cut short`,
      clue: (length: number): string => `Clues over ${length} characters are cut short`,
      subject: (length: number): string => `Subjects over ${length} characters are cut short`,
    },
  },

  guess: {
    encoding: (name: string, sample: string): string =>
      `The encoding is assumed to be ${name}, which gives "${sample}". If that is wrong, use --encoding or save as UTF-8.`,
    answerColumn: (column: number): string =>
      `The answers are taken from column ${column}. If that is wrong, use --answer-column.`,
    severalOnALine: 'Every word on a line is taken for an answer, and none for a clue.',
    cardsOnOneLine: 'Its one line is taken for cards between semicolons; each counts as a line here.',
    languages: 'Each language is taken for a subject of its own, and none for the clues of another.',
    allDeactivated: 'Every entry is deactivated, which is taken for a mistake, so all are played.',
    header: 'The first row is taken for a header',
    title: 'A title is passed over',
    oddLine:
      'A line that is unlike the rest is played; if it is a title or a note, delete it or end it with a colon',
    pairsPlayed:
      'The lines come in pairs, and both are played. If the second is a clue, put it after the first with a dash.',
    secondColumn: 'The second column of a table is taken for clues, not for more words',
    label: 'A label before a colon is taken for a heading',
    clueBelow: 'A line is taken for the clue of the word above it',
    clueRunsOn: 'A line with no tab is taken for more of the clue above it',
    noSeparator: 'A line with no separator is played, though it may be part of a clue',
    oddClue: 'The line is read as a word and its clue',
    oddPos: 'The last word before the colon is taken for a part of speech, though it is no usual one',
  },

  report: {
    summary: (name: string, words: number, clues: number, skipped: number): string =>
      `${name}: ${count(words, {one: '# word', other: '# words'})} to play, ${clues} with a clue, ${skipped} skipped.`,
    notes: 'How it was read:',
    guesses: 'Guesses (--one-per-line or --answer-column N overrules them):',
    subjects: (amount: number): string => count(amount, {one: '# subject:', other: '# subjects:'}),
    more: (amount: number): string => `and ${amount} more`,
    allWords: 'The words:',
    someWords: 'The first four words and the last:',
    details: {
      pos: (text: string): string => `part of speech: ${text}`,
      clue: (text: string): string => `clue: ${text}`,
      subject: (text: string): string => `subject: ${text}`,
    },
    skipped: 'Skipped:',
    nothingSkipped: 'Nothing was skipped.',
    skippedLine: (line: number, reason: string): string => `line ${line}: ${reason}`,
    moreSkipped: (amount: number, listed: number): string =>
      `and ${amount} more; --json lists ${listed} in all`,
  },
};

export type ListMessages = typeof lists;
