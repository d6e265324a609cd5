import type {Collector} from './collector.ts';
import {sampleOf, share, wordCount} from './rows.ts';
import {isSectionHeading, isTitleLike} from './titles.ts';
import {headingOf, isClueLike} from './vocabulary.ts';

const label: RegExp = /^\s*(\p{L}{1,12}) ?: */u;
const separator: RegExp = /[\t|:=]|[,;]\S| [-–—] /;

/** Quizlet can put a semicolon between its cards, and so export them all on one line. */
function isCardLine(line: string): boolean {
  if (line.includes('\n')) return false;
  const cards = line.slice(0, 5000).split(';').slice(0, -1);
  const paired = [/\t/, /,\S/, / - /].some((mark) => share(cards, (card) => mark.test(card)) > 0.6);
  return paired && line.split(/\t|,\S| - /, 3).length > 2;
}

function roleOf(line: string): string | undefined {
  const name = label.exec(line.slice(0, 100))?.[1] ?? '';
  return name === 'Q' ? 'clue' : name === 'A' ? 'answer' : headingOf(name)?.role;
}

/** Moves each clue up beside its word. The emptied line stays, to keep the line numbers true. */
function joinLines(text: string, join: (first: string, second: string) => string | null): string {
  const lines = text.split('\n');
  let last = -1;
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const joined = last < 0 ? null : join(lines[last] ?? '', line);
    if (joined !== null) [lines[last], lines[index]] = [joined, ''];
    last = joined === null ? index : -1;
  }
  return lines.join('\n');
}

function joinLabelled(first: string, second: string, order: string): string | null {
  if (`${roleOf(first)} ${roleOf(second)}` !== order) return null;
  const texts = [first, second].map((line) => line.slice(line.indexOf(':') + 1).trim());
  return (order === 'answer clue' ? texts : texts.reverse()).join('\t');
}

const isWord = (line: string): boolean =>
  line.length < 50 && wordCount(line) <= 3 && !separator.test(line) && !isClueLike(line);
const isSentence = (line: string): boolean => line.length >= 50 || wordCount(line) > 3 || isClueLike(line);

/** Rewrites a list whose entries are not one to a line, so that they are. */
export function unfold(text: string, collector: Collector): string {
  if (isCardLine(text.trim())) {
    collector.note('Its one line holds cards between semicolons; each counts as a line here.');
    return text.replaceAll(';', '\n');
  }
  const lines = sampleOf(text.slice(0, 10_000))
    .map((row) => row.text)
    .filter((line, index) => !isSectionHeading(line) && !(index === 0 && isTitleLike(line)));
  const alternates = (test: (first: string, second: string) => boolean): boolean =>
    lines.length >= 4 && share(lines, (line, index) => test(line, lines[index + 1] ?? '')) > 0.4;
  const order = ['answer clue', 'clue answer'].find(
    (roles) =>
      roles.startsWith(`${lines.map(roleOf).find(Boolean)} `) &&
      alternates((first, second) => joinLabelled(first, second, roles) !== null),
  );
  if (order === undefined && !alternates((first, second) => isWord(first) && isClueLike(second))) return text;
  collector.note('Each word and its clue take two lines, which are read as one with a tab between them.');
  return joinLines(text, (first, second) => {
    if (order !== undefined) return joinLabelled(first, second, order);
    return isWord(first) && isSentence(second) ? `${first}\t${second.trim()}` : null;
  });
}
