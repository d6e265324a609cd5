import {sampleOf} from '../blocks.ts';
import {cellsAt, cutRow, delimiters, markerPattern} from '../cut.ts';
import {isPartOfSpeech} from '../parts-of-speech.ts';
import {isSureHeader} from './header.ts';
import {description, isCapitalised, isName, isRemark, type Line, most, saysHeading, share} from './looks.ts';

/** Bare numbers and letters count only if they run in order, which leaves "101 Dalmatians" and "E. coli" whole. */
export function guessMarkers(texts: readonly string[]): string[] {
  const found = (name: string): string => {
    const pattern = markerPattern([name]);
    const markers = texts.flatMap((text) => pattern.exec(text)?.[0].replace(/\W/g, '') ?? []);
    return markers.length < texts.length * 0.3 ? '' : markers.join();
  };
  const bare = found('bareNumber').split(',').map(Number);
  // "A. A. Milne", or "A. Lincoln" in a list that ends with a plain name.
  const areNames =
    most(texts, (text) => /^.\. .\./.test(text)) || /^\p{Lu}\p{Ll}+ \p{Lu}/u.test(texts.at(-1) ?? '');
  const holds = {
    bullet: true,
    number: found('number') !== '',
    bareNumber: most(bare.slice(1), (next, index) => next - 1 === bare[index]),
    letter: /^a,b|^i,ii/i.test(found('letter')) && !areNames,
  };
  return Object.entries(holds).flatMap(([name, isUsed]) => (isUsed ? name : []));
}

type Fits = (cells: string[], line: Line) => unknown;

const smallWord: RegExp =
  /\b(?:an?|the|of|to|in|on|at|by|for|from|with|as|and|or|but|if|than|that|is|are|was|be|has|have|do|can|will|not?|never|it|i|you|your|he|she|we|they|my|l[aeo]s?|el|de[lrs]?|du|et|y|une?|die|das|und|ist|il|di)\b/gi;

/** Prose puts a space after its commas, and a program does not. */
const isWritten: Fits = ([word = '', next = '']) =>
  !/^ |^\d{3} /.test(next) && !/ [-–—] |: |,\S|&\w+$/.test(word);
/** What follows the sign reads as a clue, as against "Mission: Impossible". */
const explains: Fits = ([, clue = '']) => description.test(clue) || !isCapitalised(clue);
/** Seven words with too little grammar for a saying. */
const areSpaced: Fits = ({length}, {start}) =>
  length >= 7 && !/[^\p{L}' -]| - | {2}/u.test(start) && (start.match(smallWord)?.length ?? 0) * 12 < length;

/** Each separator, from the surest to the least sure; the part of the lines that it must cut; and into what. */
const candidates: ReadonlyArray<[separator: string, part: number, fits?: Fits]> = [
  ['\t', 0.25],
  ['|', 0.5],
  [';', 0.25, isWritten],
  [',', 0.25, isWritten],
  [
    'dictionary',
    0.5,
    ([, pos = ''], {start}) => isPartOfSpeech(pos) && /^[A-Z][a-z].* | :/.test(`${pos} ${start}`),
  ],
  ['numbers', 0.5, (_, {marker, start}) => marker && !/ [-–—=] |: /.test(start)],
  [' ', 0.5, areSpaced],
  ['list', 0.6, ([label = '', ...items]) => isCapitalised(label) && items.length > 2 && most(items, isName)],
  ['bold', 0.6],
  ['dash', 0.5, ([word = '']) => !/: |=/.test(word)],
  ['colon', 0.8, ([word = '']) => !word.includes('=')],
  ['equals', 0.5],
  ['pos', 0.8],
  ['gaps', 0.8],
  ['brackets', 0.8, ([, clue = '']) => !isPartOfSpeech(clue)],
  ['script', 0.8],
  [';', 0.8],
  [',', 0.8, ([word = '', ...rest]) => !word.includes(' ') || rest.length > 2],
  [',', 0.4, ([word = '', clue = '']) => description.test(clue) || /^\p{Ll}/u.test(word)],
  [' ', 1, (_, {start}) => /^\S+ (?!19\d\d$|20\d\d$)\d{2,}$/.test(start)],
  ['tabs', 0.001],
  ['dash', 0.001, explains],
  ['colon', 0.001, explains],
];

/** Signs of the writer's own choosing, such as ">>>" or " ~ ". */
const ownSigns: RegExp = /(?<=\S)(?: ?[~@#^$%&+<>=\\/|:;§•·]{2,9}|[~@^\\§]| [~@#^*>\\§…] )/u;

/** The lines of a sheet's one column are not cut at commas, as the sheet has columns for that. */
export function guessSeparator(lines: readonly Line[], mayDelimit: boolean): string {
  const sample = sampleOf(lines);
  const first = sample[0]?.start ?? '';
  const showsHeader = (mark: string): boolean =>
    sample.slice(0, 5).some((line) => isSureHeader(cutRow(line, mark)));
  if (/^phrases?:?$/i.test(first)) return 'none';
  if (/^word\s+pos\s*:/i.test(first)) return 'dictionary';
  const headed = mayDelimit && delimiters.find(showsHeader);
  if (headed) return headed;
  const mayBeTitle = sample.length > 1 && isName(first) && isCapitalised(first) && !sample[0]?.boldStart;
  const body = sample.slice(mayBeTitle ? 1 : 0).filter(({start}) => !saysHeading(start) && !isRemark(start));
  const own = ownSigns.exec(body.at(-1)?.start ?? '')?.[0].trim();
  const found = (own ? candidates.toSpliced(1, 0, [own, 0.8]) : candidates).find(
    ([separator, part, fits]) => {
      const isCut = (line: Line): unknown => {
        const cells = cellsAt(separator, line.start.replace(/"[^"]*"/g, '_'), line) ?? [];
        return (cells.length > 2 || cells[1]?.trim()) && (!fits || fits(cells, line));
      };
      return (mayDelimit || !delimiters.includes(separator)) && share(body, isCut) >= part;
    },
  );
  // Typists line their clues up with as many tabs as it takes.
  const areAligned =
    body.some(({start}) => /\t\t/.test(start)) && !body.some(({start}) => /\t[^\t]+\t/.test(start));
  return found?.[0] === '\t' && areAligned ? 'tabs' : (found?.[0] ?? 'none');
}
