import {Collector} from './collector.ts';
import {markerOf} from './markers.ts';
import {type Row, rowOf, rowsOf, sampleOf, share, wordCount} from './rows.ts';
import {isFormField, isInstruction, isSectionHeading, isShouted, isTitleLike} from './titles.ts';
import {headingOf, isClueLike, isPlural} from './vocabulary.ts';

/** What sets headings off from words. A `weak` sign counts only after a blank line. */
type Style = {readonly test: (text: string) => boolean; readonly weak: boolean};

export const headingRemark: string = 'Headings give the subject of the words below them';
const separator: RegExp = /[\t,;|:=]| [-–—] /;

/** A heading without its decoration, or the empty cells beside it. */
export function nameOf(text: string): string {
  return text.slice(0, 200).replace(/^[\s[=*-]+|[\s\]=*:,;|–—-]+$/g, '');
}

const isBare = (text: string): boolean => !separator.test(nameOf(text));
const mayHead = (text: string): boolean =>
  /^\p{Lu}/u.test(nameOf(text)) && isBare(text) && wordCount(text) <= 5;
const followsGap = (row: Row, before?: Row): boolean => before === undefined || row.line > before.line + 1;

function findStyle(sample: readonly Row[]): Style | undefined {
  const [first = ''] = sample.map(({text}) => text);
  const hasHeader = !isBare(first) && first.split(separator).some(headingOf);
  const rows = sample.slice(hasHeader ? 1 : 0);
  const marker = markerOf(rows.map(({text}) => text));
  const styles: Style[] = [
    {test: (text) => !marker.test(text), weak: false},
    {test: (text) => !/^\s/.test(text), weak: false},
    // Short words in capitals may be NASA and UFO.
    {test: isShouted, weak: !rows.some(({text}) => isShouted(text) && /\p{Lu}{6}/u.test(text))},
    {test: isBare, weak: true},
    {test: (text) => /^\p{Lu}/u.test(text), weak: true},
    {test: isPlural, weak: true},
  ];
  return styles.find(({test, weak}) => {
    // Titles may stand above the first heading.
    const start = rows.findIndex(({text}) => !test(text) && !isTitleLike(text)) - 1;
    const body = start < 0 || start > 3 ? [] : rows.slice(start);
    const heads = body.filter(({text}) => test(text));
    const fits = (row: Row, index: number): boolean => {
      const [before, after] = [body[index - 1], body[index + 1]];
      if (!test(row.text)) return !weak || (!!before && (test(before.text) || !followsGap(row, before)));
      const opens = after !== undefined && !test(after.text) && (!weak || followsGap(row, before));
      return opens && (mayHead(row.text) || isSectionHeading(row.text));
    };
    const defined = share(body, ({text}) => isClueLike(text.replace(marker, '')) && isBare(text)) > 0.25;
    const size = body.reduce((sum, {text}) => sum + (/,.*,/.test(text) ? 3 : 1), 0);
    return heads.length >= 2 && heads.length <= size * 0.4 && body.every(fits) && !defined;
  });
}

/** Gives a colon to the headings that only their look sets apart, so that they read like any other. */
export function markHeadings(text: string): string {
  const style = findStyle(sampleOf(text));
  if (style === undefined) return text;
  const lines = text.split('\n');
  let before: Row | undefined;
  let started = false;
  for (const row of rowsOf(text, (line) => rowOf(line, []), new Collector())) {
    if (style.test(row.text) && mayHead(row.text) && (!style.weak || !started || followsGap(row, before))) {
      lines[row.line - 1] = isInstruction(row.text) ? row.text : `${nameOf(row.text)}:`;
    } else started ||= row.line > 1 && !style.test(row.text);
    before = row;
  }
  return lines.join('\n');
}

/** Headings name subjects where several have words below them; a lone one is the list's title. */
export function hasSections(sample: readonly Row[]): boolean {
  const heads = ({text}: Row): boolean => isSectionHeading(text) && !isFormField(text);
  const opens = (row: Row, index: number): boolean =>
    heads(row) && !isSectionHeading(sample[index + 1]?.text ?? ':');
  return sample.filter(opens).length > 1;
}
