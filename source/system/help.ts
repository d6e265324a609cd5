import {description} from '../../package.json';

export const help: string = `${description}.

Usage
  word-kraken                     the full-screen game
    --subject NAME                a subject, or "dictionary"
    --words FILE                  your own list instead
    --answer-column N             which column of FILE holds the answers, from 1
    --difficulty easy|normal|hard|classic|sly
    --lives 1-9                   overrides the difficulty's lives
    --hints late|always|never     late is the default; always shows the clue
    --seed N                      the same words in the same order for everybody
    --plain                       lines of text: no art, no redrawing
    --no-animation                still pictures
  word-kraken daily [--date YYYY-MM-DD]              the word of the day
  word-kraken stats [--json]                         your totals and streaks
  word-kraken check FILE [--json]                    how a word list is read
  word-kraken seeded [--words FILE] [--demo]         a line game: eight lives
  word-kraken dictionary [--words FILE] [--seed N]   a line game: with hints
  word-kraken --help | --version

Exit status: 0 done; 1 a file could not be used; 2 wrong usage.
`;
