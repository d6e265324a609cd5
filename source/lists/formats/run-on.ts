import {maxAnswerLength} from '../../words/answer.ts';
import {ListError} from '../error.ts';
import {type Context, excerpt, most, type Row, share, type Table, wordCount} from '../rows.ts';
import {areAnswers} from '../spread.ts';
import {isColumnName, isHeadingText, isTitleLike, mayHead, nameOf} from '../titles.ts';
import {headingOf, isCapitalised, isGlue, isPartOfSpeech, isPlural, isWordLike} from '../vocabulary.ts';
import type {Line} from './line.ts';

// Lines that each hold several answers, in forms that are no table.

const label: RegExp = /^([^:,;\t|]{1,60}?)(?::| [-–—]) /;
const nextNumber: RegExp = /[,;]?\s{1,99}\d{1,6}[.)]\s/;
const wideGap: RegExp = / [/•·] | {2,}/;

const itemsOf = (text: string): string[] => text.replace(label, '').split(/[,;]/);

/** "Animals: cat, dog, horse" on each line, as against "big: large, huge, vast". */
function areLabelledLists(texts: readonly string[], {say}: Context): boolean {
  const names = texts.flatMap((text) => label.exec(text)?.[1] ?? []);
  const items = texts.flatMap(itemsOf).map((item) => item.replace(/^ (?:and|or) |\.$/g, ''));
  const each = items.length / texts.length;
  // One line alone is more likely a list, even of phrases, than a single word with its clue.
  const areWords = share(items, isWordLike) >= (texts.length === 1 ? 0.25 : 0.9);
  if (names.length < texts.length || each < 2 || !areWords) return false;
  const hasPos = (name: string): boolean => isPartOfSpeech(name.split(' ').slice(1).join(' '));
  if (!most(names, isCapitalised) || names.some(hasPos) || headingOf(items[0] ?? '')?.role === 'clue')
    return false;
  if (texts.length === 1) return each > 3 || (each > 2 && isPlural(names[0] ?? ''));
  if (share(names, (name) => isPlural(name) || /\d$|day$/.test(name)) >= 0.4) return true;
  if (each <= 2.5 || !areAnswers(items) || !texts[0]?.includes(': ')) return false;
  throw new ListError(say.refuse.headingOrAnswer(excerpt(names[0] ?? '', 16)));
}

/** Seven or more words with only spaces between, and too little grammar for a saying. */
function isSpacedList(text: string): boolean {
  if (!/^[\p{L}' -]+$/u.test(text) || text.includes(' - ') || wordCount(text) < 7) return false;
  return share(text.trim().split(/ +/), isGlue) <= (text.length > maxAnswerLength ? 0.1 : 0);
}

/** A label becomes a heading above its words. */
function labelledRows({line, text, heading}: Line, {say, log}: Context): Row[] {
  if (heading !== undefined || mayHead(text)) return [{line, heading: true, cells: [text]}];
  const name = label.exec(text)?.[1];
  if (name === undefined) return [{line, text, cells: itemsOf(text)}];
  log.guess(say.guess.label, line);
  return [
    {line, heading: true, cells: [nameOf(name)]},
    {line, cells: itemsOf(text)},
  ];
}

/** Undefined unless most lines hold several answers. `body` is a sample without the titles. */
export function runOnTable(
  lines: readonly Line[],
  body: readonly Line[],
  context: Context,
): Table | undefined {
  const texts = body
    .map(({text}) => text.trim())
    .filter((text, index) => index > 0 || !(isColumnName(text) || (mayHead(text) && wordCount(text) < 3)));
  const half = (test: (text: string) => boolean): boolean => share(texts, test) >= 0.5;
  const tableOf = (cellsOf: (text: string) => string[]): Table => ({
    kind: 'words',
    rows: lines.map(({line, text, heading}, index) => {
      const whole = heading !== undefined || isHeadingText(text) || (index === 0 && isTitleLike(text));
      return {line, text, heading: heading !== undefined, cells: whole ? [text] : cellsOf(text)};
    }),
  });
  if (half((text) => nextNumber.test(text) && !/ [-–—=] |: /.test(text)) && body.some(({marker}) => marker))
    return tableOf((text) => text.split(nextNumber).map((cell) => cell.replace(/[,;]\s*$/, '')));
  const spaced = texts.map((text) => text.split(wideGap));
  const isGrid = half((text) => text.split(wideGap).length > 2) && areAnswers(spaced.flat());
  if (isGrid && !spaced[0]?.every(headingOf)) return tableOf((text) => text.trim().split(wideGap));
  if (half(isSpacedList)) return tableOf((text) => (mayHead(text) ? [text] : text.trim().split(/ +/)));
  if (!areLabelledLists(texts, context)) return undefined;
  return {kind: 'words', rows: lines.flatMap((line) => labelledRows(line, context))};
}
