import {any} from './grammar.ts';

/** What is wrong with a command line, and how to mend it. */
export const usage = {
  seeHelp: 'See word-kraken --help.',
  chooseFrom: (choices: readonly string[]): string => `Choose from: ${choices.join(', ')}.`,
  chooseFromFirst: (choices: readonly string[]): string => `Choose from: ${choices.join(', ')}, and more.`,
  noCommand: (word: string): string => `There is no command "${word}".`,
  chooseCommand: (commands: readonly string[]): string =>
    `Choose from: ${commands.join(', ')}; or give none, to play.`,
  noFlag: (flag: string, command?: string): string =>
    `There is no flag ${flag}${command ? ` for ${command}` : ''}.`,
  needsCommand: (flag: string, commands: readonly string[]): string =>
    `${flag} needs the command ${any(commands)}.`,
  noSubject: (name: string): string => `There is no subject "${name}".`,
  takesOneFile: (command: string): string => `${command} takes one file.`,
  tryCheck: 'Try: word-kraken check FILE',
  noSly: (subject: string): string => `${subject} always shows the clue, so it cannot be sly.`,
  extraWord: (command: string, word: string): string => `${command} does not take "${word}".`,
  itsFlags: (flags: readonly string[]): string => `Its flags are: ${flags.join(', ')}.`,
  badValue: (flag: string, value: string): string => `${flag} cannot be "${value}".`,
  noValue: (flag: string): string => `${flag} needs a value.`,
  noList: (flag: string): string => `${flag} has no list.`,
  addList: 'Add --words FILE.',
  giveFile: 'Give the name of a file.',
  giveSubject: 'Give the name of a subject, or "dictionary".',
  giveOneOf: (choices: readonly string[]): string => `Give one of: ${choices.join(', ')}.`,
  giveCount: 'Give a whole number from 1.',
  giveLives: (most: number): string => `Give a whole number, 1-${most}.`,
  giveSeed: 'Give a whole number of up to 15 digits.',
  giveEncoding: 'Give the name of an encoding, such as windows-1250.',
  giveLetters: 'Give the tag of a language in Latin, Greek or Cyrillic letters, such as es, fi or uk.',
  giveTeams: 'Give two to four different names, such as Owls,Foxes.',
  giveName: (most: number): string => `Give a name of up to ${most} characters.`,
  givePage: 'Give a name that ends in .html.',
  giveNumber: 'Give a whole number from 0.',
  giveSeparator: 'Give the text that stands between the columns, such as ";" or " - ".',
  needsFlag: (flag: string, other: string): string => `${flag} needs ${other}.`,
  notBoth: (first: string, second: string): string => `${first} and ${second} do not go together.`,
  giveDate: 'Give a real date, as YYYY-MM-DD.',
};

export const help: string = `Hangman with no gallows: sail for the lighthouse before the kraken rises.

Usage
  word-kraken [FILE]              the full-screen game; FILE is your own list
    --subject NAME                a subject, or "dictionary"
    --words FILE                  the same as FILE
    --difficulty easy|normal|hard|classic|sly
    --lives 1-9                   overrides the difficulty's lives
    --hints late|always|never     late is the default; always shows the clue
    --seed N                      the same words in the same order for everybody
  word-kraken daily [--date YYYY-MM-DD]              the word of the day
  word-kraken expedition [--seed N] [--rank N]       eight legs on one hull
  word-kraken practice [FILE | --subject NAME]       words that are due
    [--reverse]
  word-kraken lesson FILE | --subject NAME           each word of a list once
    [--teams A,B] [--rounds N] [--in-order] [--seed N]
  word-kraken challenge [CODE]                       make a code, or play one
  word-kraken stats [--json]                         your totals and streaks
  word-kraken report [--csv | --json]                who missed what
    [--list NAME] [--since YYYY-MM-DD]
  word-kraken collect [FILE...]                      take in hand-in codes
  word-kraken players                                list, rename or erase
    [--rename OLD --to NEW] [--erase NAME --yes]
  word-kraken page [FILE | --subject NAME] --out NAME.html
                                  the game, or a lesson, as a web page
  word-kraken check FILE [--json]                    how a word list is read
  word-kraken seeded [--words FILE] [--demo]         a line game: eight lives
  word-kraken dictionary [--words FILE] [--seed N]   a line game: with hints
  word-kraken --help | --version

With a list
    --answer-column N             which column holds the answers, from 1
    --clue-column N               which holds the clues; 0 for none
    --separator TEXT              what stands between the columns
    --skip-rows N                 how many rows to leave out at the top
    --clue-below                  each clue is on the line below its answer
    --one-per-line                every line is one answer; nothing is guessed
    --encoding NAME               such as windows-1250
    --letters TAG                 the list's language and alphabet: es, fi, uk

In place of a list
    --learn TAG [--from TAG]      everyday words in another language: pl, uk

With any command
    --language en|es|fr|de        the game's own text and words
    --player NAME                 whose record this is
    --plain                       lines of text: no art, no redrawing
    --no-animation  --no-mouse  --no-color

Exit status: 0 done; 1 a file could not be used; 2 wrong usage.
`;
