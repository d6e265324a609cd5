import {maxAnswerLength} from '../../words/answer.ts';
import {filledCells, type Row, sampleOf, textOf} from '../blocks.ts';
import {namesAnswers} from '../column-names.ts';
import {cutRow, cuts, delimiters, markerPattern} from '../cut.ts';
import {isPartOfSpeech} from '../parts-of-speech.ts';
import {isSureHeader, searchedRows} from './header.ts';
import {
  explains,
  isCapitalised,
  isDescription,
  isWordLike,
  mayHead,
  most,
  saysHeading,
  saysTitle,
  share,
  startOf,
  wordCount,
} from './looks.ts';

/** `isSure`: a program wrote it, or a header shows it. `hasLists`: every cell is an answer. */
export type Found = {readonly separator: string; readonly isSure?: boolean; readonly hasLists?: boolean};

/** Looser kinds of number count only where they run in order, which leaves "101 Dalmatians" and "E. coli" whole. */
export function guessMarkers(rows: readonly Row[]): string[] {
  const lines = sampleOf(rows).flatMap((row) => (row.marker === undefined ? startOf(row) : []));
  const found = (name: string): string[] => {
    const pattern = markerPattern([name]);
    return lines.flatMap((line) => pattern.exec(line)?.[0] ?? []);
  };
  const runInOrder = (places: number[]): boolean =>
    places.length >= lines.length / 2 && most(places.slice(1), (place, index) => place - 1 === places[index]);
  const bareNumber = runInOrder(found('bareNumber').map((marker) => Number.parseInt(marker, 10)));
  const areInitials = most(lines, (line) => /^\p{Lu}\. \p{Lu}\./u.test(line));
  const holds = {
    bullet: true,
    number: bareNumber || found('number').length >= lines.length * 0.3,
    bareNumber,
    letter:
      !areInitials && runInOrder(found('letter').map((marker) => marker.replace('(', '').charCodeAt(0))),
    roman: lines.some((line) => /^\(?ii[.)]\s/i.test(line)),
  };
  return Object.entries(holds).flatMap(([name, isUsed]) => (isUsed ? name : []));
}

/** Prose has no tabs or pipes, and puts a space after its commas. A program's separators stand out by that. */
function programsSeparator(texts: readonly string[], rival: number): string | undefined {
  const bare = texts.map((text) => text.replace(/"[^"]*"|^\d+(?:,\d{3})+ |&\w{2,6};/g, '_'));
  const parts = [/\S\t|\t.*\t/, /\|/, /^[^;]*;\S/, /^[^,]*,\S/].map((mark) =>
    share(bare, (text) => mark.test(text)),
  );
  const widest = Math.max(rival, ...parts);
  return delimiters.find(
    (_, index) => (parts[index] ?? 0) >= Math.max(0.25, widest - (index === 0 ? 0.5 : 0.2)),
  );
}

function isDictionary(rows: readonly Row[]): boolean {
  if (rows.slice(0, 1).some((row) => /^word\s+pos\s*:/i.test(startOf(row)))) return true;
  const hasPos = (row: Row): boolean => {
    const [word = '', pos = ''] = cutRow(row, 'dictionary').cells;
    // "Vitamin A: …" and "proper noun: …" are a word and a clue.
    const isMarked = startOf(row).includes(' :') ? /^[^([]/.test(pos) : /^\p{Lu}\p{Ll}|\.$/u.test(pos);
    return isMarked && wordCount(word) <= 4 && !/[,;|(]/.test(word) && isPartOfSpeech(pos);
  };
  return share(rows, hasPos) >= 0.5;
}

const smallWord: RegExp =
  /^(?:an?|the|of|to|in|on|at|by|for|from|with|as|and|or|but|if|than|that|is|are|was|be|has|have|do|can|will|not?|never|all|it|i|you|your|he|she|we|they|my|\w+n't|l[aeo]s?|el|de[lrs]?|du|et|y|une?|die|das|und|ist|il|di)$/i;

/** The separator of lines that each hold several answers. */
function listSeparator(rows: readonly Row[]): string | undefined {
  const cellsOf = (separator: string): string[][] => rows.map((row) => filledCells(cutRow(row, separator)));
  const isNumbered = (cells: string[]): boolean => cells.length > 1 && !/ [-–—=] |: /.test(cells.join());
  if (rows.some(({marker}) => marker) && share(cellsOf('numbers'), isNumbered) >= 0.5) return 'numbers';
  // Seven words with too little grammar for a saying.
  const isSpaced = (text: string): boolean =>
    /^(?!.* - | {2})[\p{L}' -]+$/u.test(text) &&
    wordCount(text) >= 7 &&
    share(text.split(' '), (word) => smallWord.test(word)) <= (text.length > maxAnswerLength ? 0.1 : 0);
  if (share(rows.map(startOf), isSpaced) >= 0.5) return ' ';
  const lists = rows.map((row) => cutRow(row, 'list').cells);
  const items = lists.flatMap((cells) => cells.slice(1));
  const areLabelled = lists.every(([label = '']) => isCapitalised(label) && !namesAnswers(label));
  const areWords = share(items, isWordLike) >= (rows.length === 1 ? 0.25 : 0.8);
  return areLabelled && areWords && items.length > rows.length * 2 ? 'list' : undefined;
}

type Pair = readonly [word: string, clue: string];

/** "glacier, a slow river of ice", as against "Easy come, easy go" or "Mission: Impossible". */
const isExplained = ([word, clue]: Pair, separator: string): boolean =>
  isDescription(clue) ||
  explains(word, clue) ||
  (/^\s*\p{Ll}/u.test(clue) && (wordCount(word) === 1 || !delimiters.includes(separator)));

/** Signs of the writer's own choosing, such as ">>>" or " ~ ". */
const ownSigns: RegExp = /(?<=\S)(?: ?[~@#^$%&+<>=\\/|:;§•·]{2,9}|[~@^\\§]| [~@#^*>\\/§•·…] )/u;

/**
 * A typed separator counts if nearly every line has it, or if what follows it reads as a clue.
 * Of several, the one that comes first on the lines wins, as the others are inside the clue.
 */
function typedSeparator(
  rows: readonly Row[],
  mayDelimit: boolean,
): {separator: string; part: number} | undefined {
  const own = rows.map((row) => ownSigns.exec(startOf(row))?.[0].trim()).find(Boolean) ?? [];
  const usual = ['dash', 'colon', 'equals'];
  const tiers = [
    ['bold', own, usual].flat(),
    ['typed', 'pos', 'gaps', 'brackets', 'script'],
    mayDelimit ? [';', ','] : [],
  ];
  const scores = tiers.map((separators) =>
    separators.flatMap((separator) => {
      const pairs = rows.flatMap((row): Pair[] => {
        const text = startOf(row);
        const cut: typeof cuts.dash | undefined = Reflect.get(cuts, separator);
        const [word = '', ...rest] =
          (Object.hasOwn(cuts, separator) ? cut?.(text, row) : text.split(separator)) ?? [];
        return rest.join('').trim() === '' ? [] : [[word, rest.join(' ')]];
      });
      const part = pairs.length / rows.length;
      const isTelling = most(pairs, (pair) => isExplained(pair, separator));
      const isShort = most(pairs, ([word]) => wordCount(word) === 1);
      const counts = delimiters.includes(separator)
        ? (isTelling && part >= 0.4) ||
          (part >= 0.8 && (isShort || pairs.every(([, rest]) => wordCount(rest) > 3)))
        : part >= 0.8 || (usual.includes(separator) && isTelling) || (separator === 'dash' && part >= 0.5);
      const position = pairs.reduce((sum, [word]) => sum + word.trim().length, 0) / pairs.length;
      return counts ? {separator, part, position} : [];
    }),
  );
  const widest = Math.max(...scores.flat().map(({part}) => part));
  const rivals = scores.map((tier) => tier.filter(({part}) => part >= widest - 0.2));
  return rivals.find(({length}) => length > 0)?.sort((a, b) => a.position - b.position)[0];
}

/** The lines of a sheet's one column are not cut at commas, as the sheet has columns for that. */
export function guessSeparator(lines: readonly Row[], mayDelimit: boolean): Found {
  const sample = sampleOf(lines).map((row) => ({...row, cells: [textOf(row).slice(0, 2000)]}));
  const isTitle = (text: string, index: number): boolean =>
    saysHeading(text) || (index === 0 && sample.length > 1 && (mayHead(text) || saysTitle(text)));
  const rows = sample.filter((row, index) => !isTitle(startOf(row), index));
  const typed = typedSeparator(rows, mayDelimit);
  if (mayDelimit) {
    const head = sample.slice(0, searchedRows);
    const headed = delimiters.find((mark) => head.some((row) => isSureHeader(cutRow(row, mark))));
    const written = programsSeparator(rows.map(textOf), typed?.part ?? 0);
    // Typists line their clues up with as many tabs as it takes.
    const gaps = rows.map((row) => startOf(row).match(/\t+/g) ?? []);
    if (written === '\t' && gaps.every(({length}) => length <= 1) && new Set(gaps.flat()).size > 1 && !headed)
      return {separator: 'tabs', isSure: true};
    const separator = headed && (written === undefined || written > headed) ? headed : written;
    if (separator) return {separator, isSure: true};
  }
  if (isDictionary(rows)) return {separator: 'dictionary', isSure: true};
  if (sample.slice(0, 1).some((row) => /^phrases?:?$/i.test(startOf(row))))
    return {separator: 'none', isSure: true};
  const listed = listSeparator(rows);
  if (listed) return {separator: listed, hasLists: true};
  // A list of words by frequency: "the 23135851162".
  if (rows.length > 9 && rows.every((row) => /^\S+ [\d.]+$/.test(startOf(row)))) return {separator: ' '};
  return {separator: typed?.separator ?? (rows.some((row) => startOf(row).includes('\t')) ? 'tabs' : 'none')};
}
