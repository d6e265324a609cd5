import {count} from './grammar.ts';

/** A column is told by its name, or else by its number. */
type Column = string | number;
type Summary = {words: number; answers?: Column; clues?: Column; skipped: number; language: string | null};

const columnOf = (column: Column): string =>
  typeof column === 'number' ? `column ${column}` : `"${column}"`;

/** What the reader of word lists, and `check`, say. */
export const lists = {
  /** These and `refuse` follow the file's name and a colon. */
  file: {
    folder: 'is a folder. Name a file inside it.',
    missing: 'no such file. Check its name and folder.',
    denied: 'cannot be read (permission denied).',
    unreadable: (cause: string): string => `cannot be read (${cause}).`,
  },

  refuse: {
    tooLarge: (megabytes: number): string => `is larger than ${megabytes} MB. Split it into smaller lists.`,
    noWords: 'holds no words. Write one word on each line.',
    nothingPlayable: (line: number, reason: string): string =>
      `holds no words that can be played: on line ${line}, ${reason}.\nWrite one word on each line, or use --answer-column N.`,
    unknownEncoding: (name: string): string =>
      `cannot be read as "${name}", which is no encoding. Try utf-8, windows-1250, windows-1251, windows-1252, windows-1254 or macroman.`,
    columnOutOfRange: (width: number, column: number): string =>
      `has ${count(width, {one: '# column', other: '# columns'})}, so column ${column} is out of range. Give --answer-column or --clue-column a lower number.`,
    tooCostly: 'takes too much time or memory to read. Split it into smaller lists, or save it as CSV.',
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
  },

  /** Why nobody could win an answer. Each follows the answer, or "That secret". */
  answerFaults: {
    empty: 'is empty',
    tooLong: 'is longer than 80 characters',
    garbled: 'is spoilt by a character that could not be read',
    foreignScript: 'is written with letters that are not Latin, Greek or Cyrillic',
    noLetters: 'is without a letter to guess',
  },

  /** Why a line that may hold a word is not played. Each follows the line's text. */
  skip: {
    likeComment: 'starts with #, which makes it a comment',
    formula: 'is a formula with no result; open the file in a spreadsheet and save it',
    truth: "is a spreadsheet's truth value; type the word with an apostrophe before it",
    prose: 'looks like prose, not a word of the list',
    detail: 'looks like a note on the word above it',
    aside: 'is in a part about the list, such as its contents or licence',
    openQuote: 'has a quote mark that never closes; close it or remove it',
    openEntry: 'is in an entry that never closes',
    deactivated: 'is deactivated',
    picture: 'hides part of a picture, not a word',
    noAnswer: 'has nothing in the column of answers',
  },
  /** What a row is that could be no word. */
  marks: {
    header: 'header',
    title: 'title',
    heading: 'heading',
    comment: 'comment',
    blank: 'no letters',
    below: 'clue of the line above',
    leftOut: 'left out',
  },
  reason: (text: string, fault: string, sheet?: string): string =>
    `"${text}" ${fault}${sheet ? ` (sheet "${sheet}")` : ''}`,
  repeat: (line: number): string => `is already on line ${line}`,
  joined: (line: number): string => `adds to the clue of line ${line}`,
  progress: (name: string, rows: number, seconds: number): string =>
    `Reading ${name}: ${rows > 0 ? `${rows} rows, ` : ''}${seconds} s`,
  summary: ({words, answers, clues, skipped, language}: Summary): string =>
    `${[
      `${words} ${words === 1 ? 'word' : 'words'}${answers ? ` from ${columnOf(answers)}` : ''}`,
      clues && `clues from ${columnOf(clues)}`,
      language && `${new Intl.DisplayNames('en', {type: 'language'}).of(language)} letters`,
      skipped > 0 && `${skipped} skipped`,
    ]
      .filter(Boolean)
      .join(', ')}.`,

  /** Where the guess may well be wrong. These are shown in the preview too, so they name no flag. */
  doubt: {
    encoding: (name: string, sample: string): string =>
      `The text is not Unicode. It is read as ${name}, which gives "${sample}".`,
    answerColumn: (column: number, name: string): string =>
      `The answers are taken from column ${column} ("${name}").`,
    unusedColumn: (column: number, name: string): string => `Column ${column} ("${name}") is not used.`,
    allAnswers: 'Every word on a line is taken for an answer, and none for a clue.',
    header: (line: number, text: string): string => `Line ${line}, "${text}", is taken for a header.`,
    mayBeHeader: (line: number, text: string): string =>
      `Line ${line}, "${text}", is played, but may be a header.`,
    heading: (line: number, text: string): string => `Line ${line}, "${text}", is taken for a heading.`,
    oddRow: (line: number, text: string): string =>
      `Line ${line}, "${text}", is played, but is unlike the rest.`,
    keptWhole: (line: number, text: string): string =>
      `Line ${line}, "${text}", is played whole, with no clue.`,
    someCut: (line: number, text: string): string =>
      `Line ${line}, "${text}", is taken for a word and its clue.`,
    clueBelow: (line: number, text: string): string =>
      `Line ${line}, "${text}", is taken for the clue of the line above.`,
    report: 'This is a report of results. Only its words are taken, and no names.',
    leftOut: (line: number, reason: string, more: number): string =>
      `Line ${line} is left out${more > 0 ? `, and ${more} more` : ''}: ${reason}.`,
  },

  layout: {
    formats: {
      text: 'It is text.',
      workbook: 'It is a workbook. Line numbers count the rows of each sheet.',
      word: 'It is a Word document. Line numbers count its paragraphs and table rows.',
      markdown: 'It is Markdown.',
      json: 'It is JSON. Line numbers count its items.',
      anki: 'It is an Anki deck. Line numbers count its notes.',
      kvtml: 'It is a KHangMan (kvtml) file. Its title is the subject, and each language is a column.',
    },
    encoding: (name: string): string => `The text is ${name}.`,
    hidden: 'Hidden sheets, rows and columns are left out.',
    table: (first: number, last: number, sheet: string): string =>
      `Lines ${first} to ${last}${sheet && ` of sheet "${sheet}"`}:`,
    separator: (name: string): string => `Separator: ${name}.`,
    separators: {
      '\t': 'tab',
      ',': 'comma',
      ';': 'semicolon',
      '|': 'pipe',
      ' ': 'space',
      none: 'none',
      dash: 'dash',
      colon: 'colon',
      equals: 'equals sign or arrow',
      tabs: 'tabs',
      script: 'change of script',
      brackets: 'brackets',
      bold: 'end of bold',
      pos: 'part of speech',
      dictionary: '"word Pos : definition"',
      gaps: 'wide gap or slash',
      numbers: 'numbers',
      list: '"Label: word, word"',
    },
    pairings: {
      clueBelow: 'Each word has its clue on the next line.',
      labels: 'Each entry takes several lines, whose labels name the columns.',
    },
    marked: (lines: readonly string[], mark: string): string =>
      `${lines.length > 1 ? 'Lines' : 'Line'} ${lines.join(', ')}: ${mark}.`,
    column: (column: number, name: string, role: string): string =>
      `Column ${column}${name && ` ("${name}")`}: ${role}.`,
    roles: {
      answer: 'answer',
      clue: 'clue',
      pos: 'part of speech',
      subject: 'subject',
      language: 'language',
      unused: 'not used',
    },
  },

  report: {
    layout: 'How it was read:',
    doubts: 'Doubts:',
    remedy:
      'Play the file to put these right in the preview, or use --answer-column, --clue-column, --separator, --skip-rows, --clue-below, --one-per-line or --encoding.',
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
