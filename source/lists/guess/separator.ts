import {sampleOf} from '../blocks.ts';
import {cellsAt, cutRow, delimiters, labelled, markerPattern} from '../cut.ts';
import {isPartOfSpeech, meaningOf} from '../names.ts';
import {isSureHeader} from './header.ts';
import {doubt, type Line, most, share, type Table, unmarkedIn} from './lines.ts';
import {description, isCapitalised, isName, isRemark, saysHeading} from './looks.ts';
import {markDefinitions, markLongClues} from './rows.ts';

/** Bare numbers and letters count only if they run in order, which leaves "101 Dalmatians" and "E. coli" whole. */
export function guessMarkers(texts: readonly string[]): string[] {
  const found = (name: string): string => {
    const pattern = markerPattern([name]);
    const markers = texts.flatMap((text) => pattern.exec(text)?.[0].replace(/\W/g, '') ?? []);
    return markers.length < texts.length * 0.3 ? '' : markers.join();
  };
  const bare = found('bareNumber').split(',').map(Number);
  const inOrder = most(bare.slice(1), (next, index) => next - 1 === bare[index]);
  // "A. A. Milne", or "A. Lincoln" in a list that ends with a plain name.
  const areNames = most(texts, (it) => /^.\. .\./.test(it)) || /^[A-Z][a-z]+ [A-Z]/.test(`${texts.at(-1)}`);
  const letter = /^a,b|^i,ii/i.test(found('letter')) && !areNames && 'letter';
  return ['bullet', found('number') && 'number', inOrder && 'bareNumber', letter].flatMap((it) => it || []);
}

/** The labels of "Q: What purrs?" then "A: cat", in order, if nearly every line has one. */
function guessLabels(lines: readonly Line[]): string[] | undefined {
  const labels = sampleOf(lines).flatMap(({start}) => (saysHeading(start) ? [] : labelled(start)[0]));
  const names = [...new Set(labels)].filter((name) => name && share(labels, (each) => each === name) >= 0.1);
  const recur = labels.length === 2 || names.length * 2 <= labels.length;
  const fits = recur && names.map(meaningOf).includes('answer') && names.map(meaningOf).includes('clue');
  return fits && share(labels, (label) => names.includes(label)) >= 0.7 ? names : undefined;
}

type Fits = (cells: string[], line: Line) => unknown;
type Candidate = [separator: string, part: number, fits?: Fits];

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
const candidates: readonly Candidate[] = [
  ['numbers', 0.5, (cells, {marker}) => marker && cells.every(isName)],
  ['\t', 0.25],
  ['|', 0.5],
  [';', 0.25, isWritten],
  [',', 0.25, isWritten],
  ['dictionary', 0.5, ([, pos = ''], {start}) => isPartOfSpeech(pos) && /^[A-Z][a-z]| :/.test(pos + start)],
  [' ', 0.5, areSpaced],
  ['list', 0.6, ([label = '', ...items]) => isCapitalised(label) && items.length > 2 && most(items, isName)],
  ['list', 0.5, ([label = '', ...items]) => /^\p{Lu}.*s$/u.test(label) && items[1] && items.every(isName)],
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
function guessSeparator(lines: readonly Line[], mayDelimit: boolean): string {
  const sample = sampleOf(lines);
  const first = sample[0]?.start ?? '';
  if (/^phrases?:?$/i.test(first)) return 'none';
  if (/^word(?:\s+pos\s*:|: clue$)/i.test(first)) return /pos/i.test(first) ? 'dictionary' : 'colon';
  const top = sample.slice(0, 5);
  const headed = delimiters.find((mark) => top.some((line) => isSureHeader(cutRow(line, mark))));
  if (headed && mayDelimit) return headed;
  const mayBeTitle = sample.length > 1 && isName(first) && isCapitalised(first) && !sample[0]?.boldStart;
  const body = sample.slice(mayBeTitle ? 1 : 0).filter(({start}) => !saysHeading(start) && !isRemark(start));
  const own = ownSigns.exec(body.at(-1)?.start ?? '')?.[0].trim() ?? 'none';
  const isCut = (line: Line, [separator, , fits]: Candidate): unknown => {
    const cells = cellsAt(separator, line.start.replace(/"[^"]*"/g, '_'), line) ?? [];
    return (cells.length > 2 || cells[1]?.trim()) && (!fits || fits(cells, line));
  };
  const all = candidates
    .toSpliced(2, 0, [own, 0.8])
    .filter(([mark]) => mayDelimit || !delimiters.includes(mark));
  const [found] = all.find((each) => share(body, (line) => isCut(line, each)) >= each[1]) ?? ['none'];
  // Typists line their clues up with as many tabs as it takes.
  const starts = body.map(({start}) => start).join('\n');
  return found === '\t' && starts.includes('\t\t') && !/\t[^\t\n]+\t/.test(starts) ? 'tabs' : found;
}

/** Settles how lines of text are cut and paired. */
export function guessCutting({lines, block, options}: Omit<Table, 'layout'>): Partial<Table['layout']> {
  const {onePerLine, clueBelow, answerColumn = 0, clueColumn = 0} = options;
  const said = onePerLine ? 'none' : (options.separator ?? (clueBelow ? 'none' : block.separator));
  if (said) return {separator: said, pairing: clueBelow ? 'clueBelow' : 'none'};
  const open = unmarkedIn(lines);
  const names = guessLabels(open);
  for (const line of names ? open : []) if (!names?.includes(labelled(line.start)[0])) line.mark = 'heading';
  if (names) return {separator: 'none', pairing: 'labels', names};
  let separator = guessSeparator(open, block.kind === 'lines');
  if (/^(?:\t|tabs)$/.test(separator)) markLongClues(open);
  else if (clueBelow === undefined) markDefinitions(lines.filter(({mark}) => !mark || mark === 'heading'));
  const below = lines.find(({mark}) => mark === 'below');
  doubt('clueBelow', below);
  if (below) separator = guessSeparator(unmarkedIn(lines), block.kind === 'lines');
  // A user who names a column knows that there are columns.
  else if (separator === 'none' && answerColumn + clueColumn > 0)
    separator = delimiters.find((mark) => sampleOf(lines).some(({start}) => start.includes(mark))) ?? 'none';
  return {separator, names: separator === 'dictionary' ? ['Word', 'Pos', 'Definition'] : []};
}
