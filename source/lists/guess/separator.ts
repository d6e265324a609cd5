import {sampleOf} from '../blocks.ts';
import {namesAnswers} from '../column-names.ts';
import {cellsAt, cutRow, delimiters, markerForms, markerPattern} from '../cut.ts';
import {isPartOfSpeech} from '../parts-of-speech.ts';
import {isSureHeader} from './header.ts';
import {
  isCapitalised,
  isDescription,
  isName,
  isWordLike,
  type Line,
  most,
  saysHeading,
  share,
  wordCount,
} from './looks.ts';

/** Numbers and letters count only if they run in order, which leaves "101 Dalmatians" and "E. coli" whole. */
export function guessMarkers(lines: readonly Line[]): string[] {
  const texts = sampleOf(lines).map(({start}) => start);
  return Object.keys(markerForms).filter((name) => {
    const pattern = markerPattern([name]);
    const found = texts.flatMap((text) => pattern.exec(text)?.[0].replace(/\W/g, '').toLowerCase() ?? []);
    const isCommon = found.length >= texts.length * 0.3;
    if (name === 'letter')
      return isCommon && /^a,b|^i,ii/.test(found.join()) && !most(texts, (text) => /^.\. .\./.test(text));
    return (
      name === 'bullet' ||
      (isCommon &&
        (name === 'number' || most(found.slice(1), (next, index) => +next - 1 === Number(found[index]))))
    );
  });
}

const smallWord: RegExp =
  /\b(?:an?|the|of|to|in|on|at|by|for|from|with|as|and|or|but|if|than|that|is|are|was|be|has|have|do|can|will|not?|never|it|i|you|your|he|she|we|they|my|l[aeo]s?|el|de[lrs]?|du|et|y|une?|die|das|und|ist|il|di)\b/gi;

/** What follows a sign reads as a clue, as against "Mission: Impossible" or "Easy come, easy go". */
const explains = ([word = '', ...rest]: readonly string[], isComma: boolean = false): boolean =>
  isDescription(rest.join()) ||
  wordCount(rest.join()) >= wordCount(word) * 2 + 2 ||
  (!isCapitalised(rest.join()) && !(isComma && isCapitalised(word)));

/** Each separator, from the surest to the least sure; the part of the lines that it must cut; and into what. */
const candidates: ReadonlyArray<
  [separator: string, part: number, fits?: (cells: string[], line: Line) => unknown]
> = [
  ['\t', 0.25],
  ['|', 0.5],
  // Prose puts a space after its commas, and a program does not.
  [';', 0.25, ([word = '', next = '']) => !/^ /.test(next) && !/ [-–—] |: |,\S|&\w+$/.test(word)],
  [
    ',',
    0.25,
    ([word = '', next = '']) =>
      !/^ /.test(next) && !/ [-–—] |: /.test(word) && !/^\d+,\d{3}\b/.test(`${word},${next}`),
  ],
  [
    'dictionary',
    0.5,
    ([, pos = ''], {start}) =>
      isPartOfSpeech(pos) && /^\p{Lu}\p{Ll}|^\w+\.$|^\w.* :/u.test(pos + (start.includes(' :') ? ' :' : '')),
  ],
  ['numbers', 0.5, (cells, {marker}) => marker && !/ [-–—=] |: /.test(cells.join())],
  [
    ' ',
    0.5,
    ({length}, {start}) =>
      length >= 7 &&
      /^(?!.* - | {2})[\p{L}' -]+$/u.test(start) &&
      (start.match(smallWord)?.length ?? 0) * 12 < length,
  ],
  [
    'list',
    0.6,
    ([label = '', ...items]) =>
      isCapitalised(label) && !namesAnswers(label) && items.length > 2 && share(items, isWordLike) >= 0.5,
  ],
  ['bold', 0.8],
  ['dash', 0.5, ([word = '']) => !/: |=/.test(word)],
  ['colon', 0.8, ([word = '']) => !word.includes('=')],
  ['equals', 0.5],
  ['pos', 0.8],
  ['gaps', 0.8],
  ['brackets', 0.8, ([, clue = '']) => !isPartOfSpeech(clue)],
  ['script', 0.8],
  [';', 0.8],
  [',', 0.8, (cells) => wordCount(cells[0] ?? '') === 1 || cells.length > 3],
  [',', 0.4, (cells) => explains(cells, true)],
  // A list of words by frequency: "the 23135851162".
  [' ', 1, ([, count = '', more]) => /^\d{2,}$/.test(count) && !more && !/^(?:19|20)\d\d$/.test(count)],
  ['tabs', 0.001],
  ...['dash', 'colon', 'equals'].map((name): [string, number, (cells: string[]) => boolean] => [
    name,
    0.001,
    (cells) => explains(cells),
  ]),
];

/** The lines of a sheet's one column are not cut at commas, as the sheet has columns for that. */
export function guessSeparator(lines: readonly Line[], mayDelimit: boolean): string {
  const sample = sampleOf(lines);
  const first = sample[0]?.start ?? '';
  const headed =
    mayDelimit &&
    delimiters.find((mark) => sample.slice(0, 5).some((line) => isSureHeader(cutRow(line, mark))));
  if (headed) return headed;
  if (/^(?:phrases?:?$|word\s+pos\s*:)/i.test(first)) return /^p/i.test(first) ? 'none' : 'dictionary';
  const body = sample.filter(
    ({start}, index) =>
      !saysHeading(start) && (index > 0 || sample.length === 1 || !isName(start) || !isCapitalised(start)),
  );
  // Signs of the writer's own choosing, such as ">>>" or " ~ ".
  const own = /(?<=\S)(?: ?[~@#^$%&+<>=\\/|:;§•·]{2,9}|[~@^\\§]| [~@#^*>\\§…] )/u
    .exec(body.at(-1)?.start ?? '')?.[0]
    .trim();
  const tried = own ? candidates.toSpliced(1, 0, [own, 0.8]) : candidates;
  const [found = 'none'] =
    tried.find(([separator, part, fits]) => {
      const cuts = (line: Line): unknown => {
        const text = line.start.replace(/"[^"]*"/g, '_');
        const cells = delimiters.includes(separator) ? text.split(separator) : cellsAt(separator, text, line);
        return cells && (cells.length > 2 || cells[1]?.trim()) && (fits?.(cells, line) ?? !fits);
      };
      return (mayDelimit || !delimiters.includes(separator)) && share(body, cuts) >= part;
    }) ?? [];
  // Typists line their clues up with as many tabs as it takes.
  const gaps = body.map(({start}) => start.match(/\t+/g) ?? []);
  return found === '\t' && gaps.every(({length}) => length < 2) && new Set(gaps.flat()).size > 1
    ? 'tabs'
    : found;
}
