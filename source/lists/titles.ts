import {fold} from '../words/text.ts';
import {filledCells, type Row, share, wordCount} from './rows.ts';

const section: RegExp =
  /^\s*(?:week|unit|lesson|chapter|list|grade|semaine|le[cç]on|semana|unidad|lecci[oó]n|woche|lektion|kapitel) ?#?\d/i;
const formField: RegExp = /^\s*(?:name|date|class)\s?(?::\s*$|:?\s?_{3})/i;
const banner: RegExp = /^\s*(?:\[[^[\]]{2,40}\]|[=*-]{2,} .* [=*-]{2,})\s*$/;
// Whose list it is, and for when.
const byline: RegExp =
  /^(?:M(?:rs?|s|iss)\.? \p{Lu}|(?:Teacher|Class|Date|Due): )|\b(?:[Rr]oom \d|\d(?:st|nd|rd|th) [Gg]rade)|^(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? \d/u;
const instruction: RegExp =
  /^(?:please|practi[sc]e|study|learn|write|test|quiz)\b.* (?:words?|homework|(?:mon|tues|wednes|thurs|fri)day)\b.*[.!]$/i;
const titleWord: RegExp =
  /\b(?:words|(?:word ?)?list[ae]?|vocab\w*|spellings?|glossary|terms|mots|palabras|worter|vokabeln|(?:week|unit|lesson|year|grade) \d+)\b/;
const columnName: RegExp =
  /^(?:words?|answers?|phrases?|terms|vocab(?:ulary)?|spellings|mots?|palabras?|wort|worter|parole|слов[оа])$/;
const maxTitles: number = 4;

/** A line that heads what follows wherever it stands: "Animals:", "Week 3", "Name: ____". */
export function isSectionHeading(text: string): boolean {
  if (text.length > 200) return false;
  const end = text.trimEnd();
  const alone = /^[^:,\t;|]*:$/.test(end) && !/^\s*\d| [-–—=] /.test(end);
  return (
    alone || isFormField(text) || banner.test(text) || (section.test(text) && !/[\t,;|] ?[^\s,;|]/.test(text))
  );
}

export function isShouted(text: string): boolean {
  return /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
}

export function isFormField(text: string): boolean {
  return formField.test(text);
}

/** "Please practise these words every night." */
export function isInstruction(text: string): boolean {
  return text.length < 200 && instruction.test(text.trim());
}

export function isTitleLike(text: string): boolean {
  if (/^(?:Title|Topic|Theme|Subject|Category): /.test(text)) return true;
  return wordCount(text) > 1 && /^\W*[\p{Lu}\d]/u.test(text) && titleWord.test(fold(text));
}

export function isColumnName(text: string): boolean {
  return columnName.test(fold(text.trim()));
}

/** Where the titles of a list with no header end, and whether that is beyond doubt. */
export function findTitles(sample: readonly Row[], marker: RegExp): {rows: Row[]; sure: boolean} {
  const isMarked = (row: Row): boolean => marker.test(row.text);
  const hasClue = (row: Row): boolean => filledCells(row).length > 1;
  const isCapital = (row: Row): boolean => /^\W*\p{Lu}/u.test(row.text);
  const gapAfter = (row: Row, next?: Row): boolean => next !== undefined && next.line > row.lastLine + 1;

  for (let size = Math.min(maxTitles, sample.length - 1); size > 0; size--) {
    const [rows, rest] = [sample.slice(0, size), sample.slice(size)];
    const body = rest.filter(({text}) => !isSectionHeading(text));
    const unlike = (test: (row: Row) => boolean): boolean =>
      body.length >= Math.max(2, size) && !rows.some(test) && share(body, test) > 0.9;
    const apart =
      rows.slice(-1).some((row) => gapAfter(row, rest[0])) &&
      share(rest, (row, index) => gapAfter(row, rest[index + 1])) < 0.3;
    const named = rows.every((row) => isSectionHeading(row.text) || isTitleLike(filledCells(row)[0] ?? ''));
    const capitals = unlike((row) => !isCapital(row));
    const bare = unlike(hasClue);
    if (unlike(isMarked) || (apart && (named || bare)) || (named && bare)) return {rows, sure: true};
    const shouted =
      rows.every(({text}) => /\p{Lu}{6}/u.test(text)) &&
      unlike(({text}) => !isShouted(text)) &&
      !rows.some(hasClue);
    const hinted = size === 1 && (shouted || (named && !rows.some(hasClue)) || (bare && capitals));
    const wordy =
      rows.every(({text}) => wordCount(text) > 1) && share(body, ({text}) => wordCount(text) === 1) > 0.7;
    const credits = (row: Row): boolean => byline.test(row.text) || isInstruction(row.text);
    const titles = (row: Row): boolean =>
      !hasClue(row) && (isTitleLike(row.text) || isSectionHeading(row.text));
    // Several lines of front matter, which "Mr. Bean" alone at the top of a list of films is not.
    const front =
      rows.every(
        (row) =>
          titles(row) ||
          credits(row) ||
          (isCapital(row) && wordCount(row.text) > 1 && !hasClue(row) && rows.slice(-1).some(titles)),
      ) &&
      (rows.some(titles) || capitals) &&
      share(body, (row) => titles(row) || credits(row)) < 0.3;
    if (hinted || front || (apart && (capitals || wordy))) return {rows, sure: false};
  }
  const [first] = sample;
  const named = first !== undefined && !hasClue(first) && isColumnName(first.cells.join(''));
  return {rows: named && !isMarked(first) && sample.length > 1 ? [first] : [], sure: false};
}
