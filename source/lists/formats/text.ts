import {cleanHeader} from '../clean-csv.ts';
import {allRows, type Context, most, sampleOf, type Table} from '../rows.ts';
import {isFormField, isHeadingText} from '../titles.ts';
import {headingOf} from '../vocabulary.ts';
import {ankiDirectives, ankiTable, hasAnkiMarkup} from './anki-text.ts';
import {joinQuoted, unquote} from './csv.ts';
import {joinDefinitions} from './definitions.ts';
import {looksLikeHtml, withoutHtml} from './html.ts';
import {labelledTable} from './labelled.ts';
import {checkSize} from './limits.ts';
import type {Line} from './line.ts';
import {withoutMarkers} from './markers.ts';
import {flatten} from './outline.ts';
import {findSeparator} from './separator.ts';
import {delimitedTable, rowOf, rowsOf, splitLines} from './split.ts';

export const delimiters: string = '\t|;,';

// "#1 cat" is a numbered word and "#,Word" a header.
const comment: RegExp = /^ *(?:#(?!\d+[.):]?\s| ?[,;\t|] ?\S)|\/\/|```)/;
const emptyOrRule: RegExp = /^(?:[\s,;|]*|[-=_*~|:+\s]{3}[-=_*~|:+\s,;]*|"",[",]*)$/;
const continuation: RegExp = /^(?:\(|\d\. |(?:that|which|who|and|or|with|of) |e\.?[gx]\b)/i;

function linesOf(text: string, {say}: Context): Line[] {
  const lines: Line[] = [];
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    if (end > start) checkSize(lines.push({line, text: text.slice(start, end)}), say);
    start = end + 1;
  }
  return lines;
}

/** "# clue;word" above a table. */
function isCommentedHeader(text: string): boolean {
  const names = text.slice(1, 300).split(/[,;\t|]/);
  return text.startsWith('#') && names.length > 1 && names.every(headingOf) && names[0]?.trim() !== '';
}

function withoutComments(lines: readonly Line[], {say, log}: Context): Line[] {
  const isContent = ({line, text}: Line): boolean => {
    if (comment.test(text)) {
      // "#hashtag" and "# key,a sign" may be meant as entries.
      if (/^#(?:[^\s#]|.*(?:\t|[,;|]\S))/.test(text)) log.skip(line, text, say.skip.comment);
      else log.note(say.note.comments, line);
      return false;
    }
    if (!emptyOrRule.test(text)) return true;
    if (/[^\s,;|"]/.test(text)) log.note(say.note.rules, line);
    return false;
  };
  const [first] = lines;
  if (first === undefined || !isCommentedHeader(first.text)) return lines.filter(isContent);
  return [{...first, text: first.text.slice(1)}, ...lines.slice(1).filter(isContent)];
}

/** Quizlet can put a semicolon between its cards, and so export them all on one line. */
function isCardLine(text: string): boolean {
  if (text.includes('\n')) return false;
  const cards = text.slice(0, 5000).split(';').slice(0, -1);
  const paired = [/\t/, /,\S/, / - /].some((mark) => most(cards, (card) => mark.test(card)));
  return paired && text.split(/\t|,\S| - /, 3).length > 2;
}

/**
 * Quizlet writes a definition of several lines as it is, with no quotes. If one line without a tab
 * plainly goes on from the line above, all such lines are taken to.
 */
function joinLongClues(lines: readonly Line[], {say, log}: Context): readonly Line[] {
  const start = lines.findIndex(({text}) => text.includes('\t'));
  const isLoose = ({text}: Line, index: number): boolean =>
    index > start && !text.includes('\t') && !isHeadingText(text) && !isFormField(text);
  const goesOn = ({text, marker}: Line): boolean =>
    (marker !== undefined && lines[start]?.marker === undefined) || continuation.test(text);
  if (!sampleOf(lines).filter(isLoose).some(goesOn)) return lines;
  const joined: Line[] = [];
  for (const [index, line] of lines.entries()) {
    const above = isLoose(line, index) ? joined.pop() : undefined;
    if (above) log.guess(say.guess.clueRunsOn, line.line);
    joined.push(
      above ? {...above, lastLine: line.line, text: `${above.text} ${line.marker ?? ''}${line.text}`} : line,
    );
  }
  return joined;
}

export function wholeLines(lines: readonly Line[]): Table {
  return {kind: 'records', ...rowsOf(lines, (line) => rowOf(line, (text) => [unquote(text.trim())]))};
}

/** Reads plain text, CSV and the exports of flash-card programs. */
export function textTable(text: string, context: Context): Table {
  const {options, say, log} = context;
  if (options.onePerLine) {
    log.note(say.note.plain);
    return wholeLines(withoutMarkers(withoutComments(linesOf(text, context), context)));
  }
  const hasCards = isCardLine(text.trim());
  if (hasCards) log.guess(say.guess.cardsOnOneLine);
  const all = joinQuoted(linesOf(hasCards ? text.replaceAll(';', '\n') : text, context));
  // The game's own CSV has no comments, markers or markup, whatever its cells look like.
  const own = [...delimiters].find((delimiter) => all[0]?.text === cleanHeader.join(delimiter));
  if (own !== undefined) return delimitedTable(all, own, context);
  const {directives, rest} = ankiDirectives(all, context);
  const typed = withoutComments(rest, context);
  if (directives.isAnki || hasAnkiMarkup(typed)) {
    const delimiter = directives.delimiter ?? findSeparator(typed, delimiters)?.delimiter ?? '\t';
    return ankiTable(delimitedTable(typed, delimiter, context), {...directives, delimiter}, context);
  }
  // Older flash-card exports hold HTML without saying so.
  const isHtml = sampleOf(typed).some((line) => looksLikeHtml(line.text));
  const table = listTable(withoutMarkers(typed), directives.delimiter, context);
  if (!isHtml) return table;
  log.note(say.note.html);
  return {...table, rows: Array.from(allRows(table), (row) => ({...row, cells: row.cells.map(withoutHtml)}))};
}

function listTable(lines: readonly Line[], delimiter: string | undefined, context: Context): Table {
  if (delimiter !== undefined) return delimitedTable(lines, delimiter, context);
  const labelled = labelledTable(lines, context);
  if (labelled !== undefined) return labelled;
  const separator = findSeparator(lines, delimiters);
  const isTabbed =
    separator?.delimiter === '\t' || (!separator?.certain && /\S\t+\S/.test(lines[0]?.text ?? ''));
  if (isTabbed) return splitLines(joinLongClues(lines, context), delimiters, context);
  if (separator?.certain) return splitLines(lines, delimiters, context);
  const listed = flatten(joinDefinitions(lines, context), context);
  return splitLines(listed, delimiters, context);
}
