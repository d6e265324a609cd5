import type {Plan} from './plan.ts';
import {type Context, hasClue, most, nearlyAll, type Row, textOf, wordCount} from './rows.ts';
import {isFormField, isInstruction, isNote, mayHead} from './titles.ts';
import {isWordLike} from './vocabulary.ts';

const credit: RegExp = /https?:\/\/|^Copyright \W*\d|©/;
// An indented phrase, a line with another separator, or a letter of an index.
const strayLine: RegExp = /^\s+\S+ \S+ \S|[\t;|]|,\S| - |^\p{Lu}$/u;

/** Makes the test that says why a row is no entry, if it is none. A row that only may be none is reported. */
export function faultTest({body, columns}: Plan, {say, log}: Context): (row: Row) => string | undefined {
  const isShort = ({cells}: Row): boolean => wordCount(cells[columns?.answer ?? 0] ?? '') <= 2;
  const mostHaveClues = most(body, hasClue) && nearlyAll(body.filter(hasClue), isShort);
  const mostAreItems = most(body, ({isItem}) => isItem === true);
  return (row) => {
    const text = textOf(row);
    if (isFormField(text)) return say.skip.formField;
    if (hasClue(row)) return undefined;
    if (isInstruction(text)) return say.skip.instruction;
    if (credit.test(text) || isNote(text) || (mostAreItems && !row.isItem && !isWordLike(text)))
      return say.skip.prose;
    if (!mostHaveClues || row.cells.length > 1) return undefined;
    if (strayLine.test(text.slice(0, 200)) || wordCount(text) > 4) return say.skip.noSeparator;
    if (columns && row.text && wordCount(text) > 1 && !mayHead(text))
      log.guess(say.guess.noSeparator, row.line);
    return undefined;
  };
}
